# Model-written. A player with a `library` takes a search, and `media_title` names what it found.
areas:
  - {id: kitchen, name: Kitchen}
  - {id: lounge, name: Lounge}
  - {id: study, name: Study}
  - {id: hall, name: Hall}
entities:
  - id: media_player.kitchen
    name: Kitchen speaker
    area: kitchen
    state: idle
    library: &library
      - {kind: artist, name: Nina Simone}
      - {kind: artist, name: Led Zeppelin}
      - {kind: artist, name: Björk}
      - {kind: album, name: Rumours, artist: Fleetwood Mac}
      - {kind: song, name: Hallelujah, artist: Leonard Cohen}
      - {kind: song, name: Hallelujah, artist: Jeff Buckley}
      - {kind: song, name: Lights Out, artist: UFO}
      - {kind: genre, name: Bluegrass}
      - {kind: playlist, name: Sunday Roast}
      - {kind: station, name: BBC Radio 4 Extra}
      - {kind: station, name: Times Radio}
  - {id: media_player.lounge, name: Lounge hifi, area: lounge, state: idle, library: *library}
  - {id: media_player.study, name: Study stereo, area: study, state: idle}
  - {id: light.kitchen, name: Kitchen light, area: kitchen, state: on}
