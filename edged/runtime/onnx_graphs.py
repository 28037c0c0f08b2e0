"""Cuts an ONNX model in two, without the `onnx` package, which would hold 16 MB for good."""

from typing import Any

from google.protobuf import descriptor_pb2, message_factory

# The fields of onnx.proto that are needed here, by number. Protobuf carries the others unread.
_MESSAGES = {
    "Model": {7: "Graph graph"},
    "Graph": {
        1: "Node[] nodes",
        5: "Tensor[] weights",
        11: "Value[] inputs",
        12: "Value[] outputs",
    },
    "Node": {1: "string[] inputs", 2: "string[] outputs", 5: "Attribute[] attributes"},
    "Attribute": {6: "bytes graph"},
    "Tensor": {8: "string name"},
    "Value": {1: "string name", 2: "Type type"},
    "Type": {1: "TensorType tensor"},
    "TensorType": {1: "int32 element"},
}
_FLOAT = 1


def cut_before(model: bytes, weight: str) -> tuple[bytes, bytes] | None:
    """The model up to the layer that has `weight`, and from there on. None if it has no such layer.

    The first half gives that layer's input. The second takes it, ahead of any inputs of the model.
    """
    first = _model_class().FromString(model)
    nodes = first.graph.nodes
    cut = next((node.inputs[0] for node in nodes if weight in node.inputs[1:]), None)
    # A branch or a loop uses values that its node does not list.
    if cut is None or any(each.graph for node in nodes for each in node.attributes):
        return None
    second = type(first).FromString(model)
    joint = {"name": cut, "type": {"tensor": {"element": _FLOAT}}}
    del first.graph.outputs[:], second.graph.outputs[1:]
    first.graph.outputs.add(**joint)
    second.graph.inputs.add(**joint)
    second.graph.inputs.sort(key=lambda value: value.name != cut)
    for half in (first, second):
        _prune(half.graph)
    return first.SerializeToString(), second.SerializeToString()


def _prune(graph: Any) -> None:
    """Keep only what leads from the inputs to the outputs. Nodes are stored in the order of use."""
    given, needed = {value.name for value in graph.inputs}, {value.name for value in graph.outputs}
    for place in reversed(range(len(graph.nodes))):
        node = graph.nodes[place]
        if needed.isdisjoint(set(node.outputs) - given):
            del graph.nodes[place]
        else:
            needed.update(filter(None, node.inputs))
    for values in (graph.weights, graph.inputs):
        for place in reversed(range(len(values))):
            if values[place].name not in needed:
                del values[place]


def _model_class() -> Any:
    file = descriptor_pb2.FileDescriptorProto(name="onnx_in_part.proto")
    for message, fields in _MESSAGES.items():
        described = file.message_type.add(name=message)
        for number, declaration in fields.items():
            kind, name = declaration.replace("[]", "").split()
            label = "LABEL_REPEATED" if "[]" in declaration else "LABEL_OPTIONAL"
            of = {"type_name": kind} if kind in _MESSAGES else {"type": f"TYPE_{kind.upper()}"}
            described.field.add(name=name, number=number, label=label, **of)
    return message_factory.GetMessages([file])["Model"]
