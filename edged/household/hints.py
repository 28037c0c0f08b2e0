"""The little that these services ask of memory and judgement."""

from edged.judgement import Judge
from edged.memory import Memory


class Hints:
    def __init__(self, memory: Memory, judge: Judge) -> None:
        self._memory = memory
        self.recall = memory.recall
        self.pick = judge.pick

    async def learn(self, user: str, sentence: str) -> None:
        """An unknown speaker's answer is not kept, as it would then hold for everyone."""
        if user and self._memory.enabled:
            await self._memory.remember(user, sentence)
