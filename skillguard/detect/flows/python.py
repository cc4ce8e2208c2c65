"""The Python front end."""

from typing import TYPE_CHECKING

from skillguard.detect.flows.forms import EMPTY, Form, FrontEnd, Operation
from skillguard.detect.flows.values import unescaped

if TYPE_CHECKING:
    from tree_sitter import Node

_PLAIN: dict[Operation, str] = {
    "text": "integer true false",
    "list": "list tuple set expression_list pattern_list tuple_pattern list_pattern",
    "map": "dictionary",
    "join": "concatenated_string",
    "return": "return_statement yield",
    "branch": "if_statement while_statement except_clause match_statement",
    "test": "comparison_operator not_operator",
}


class Python(FrontEnd):
    plain = {kind: operation for operation, kinds in _PLAIN.items() for kind in kinds.split()}  # noqa: RUF012

    def on_string(self, node: "Node") -> Form:
        children = node.children
        is_raw = "r" in self.text(children[0]).lower()
        parts = [
            self.field(child, "expression")
            if child.type == "interpolation"
            else self.form("text", node, name=self.text(child) if is_raw else unescaped(self.text(child)))
            for child in children[1:-1]
        ]
        return parts[0] if len(parts) == 1 else self.form("join", node, parts)

    def on_attribute(self, node: "Node") -> Form:
        return self.form("member", node, [self.field(node, "object")], self.text(node.child_by_field_name("attribute")))

    def on_subscript(self, node: "Node") -> Form:
        value, key = self.field(node, "value"), node.child_by_field_name("subscript")
        if key and key.type == "slice":
            is_reversal = self.text(key).replace(" ", "") == "::-1"
            return self.form("call", node, [Form("name", name="reversed"), value]) if is_reversal else value
        return self.form("index", node, [value, self.reduce(key)])

    def on_call(self, node: "Node") -> Form:
        arguments = node.child_by_field_name("arguments")
        is_list = arguments is not None and arguments.type == "argument_list"
        given = self.children(arguments) if is_list else [self.reduce(arguments)]
        return self.form("call", node, [self.field(node, "function"), *given])

    def on_keyword_argument(self, node: "Node") -> Form:
        return self.form("pair", node, [self.field(node, "value")], self.text(node.child_by_field_name("name")))

    def on_pair(self, node: "Node") -> Form:
        key, value = self.field(node, "key"), self.field(node, "value")
        return (
            self.form("pair", node, [value], key.name)
            if key.operation == "text"
            else self.form("block", node, [key, value])
        )

    def on_binary_operator(self, node: "Node") -> Form:
        operator, operands = self.chain(node)
        if operator == "%":
            return self.form("call", node, [self.form("member", node, operands[:1], "format"), *operands[1:]])
        return (
            self.form("join", node, operands, operator.strip("+"))
            if operator in "+/"
            else self.form("block", node, operands)
        )

    def on_boolean_operator(self, node: "Node") -> Form:
        return self.form("either", node, self.chain(node)[1])

    def on_conditional_expression(self, node: "Node") -> Form:
        parts = self.children(node)
        return self.form("either", node, [self.form("test", node, parts[1:2]), *parts[::2]])

    def on_assignment(self, node: "Node") -> Form:
        return self.form("assign", node, [self.field(node, "left"), self.field(node, "right")], "new")

    def on_named_expression(self, node: "Node") -> Form:
        return self.form("assign", node, [self.field(node, "name"), self.field(node, "value")], "new")

    def on_augmented_assignment(self, node: "Node") -> Form:
        target = self.field(node, "left")
        return self.form("assign", node, [target, self.form("join", node, [target, self.field(node, "right")])])

    def on_as_pattern(self, node: "Node") -> Form:
        return self.form("assign", node, [self.field(node, "alias"), self.reduce(node.named_child(0))], "new")

    def on_global_statement(self, node: "Node") -> Form:
        return self.form(
            "block", node, [self.form("assign", node, [name, EMPTY], "outer") for name in self.children(node)]
        )

    def on_for_statement(self, node: "Node") -> Form:
        return self.form("each", node, [self.field(node, name) for name in ("right", "left", "body", "alternative")])

    def on_list_comprehension(self, node: "Node") -> Form:
        form = self.field(node, "body")
        for clause in reversed(node.named_children):
            if clause.type == "for_in_clause":
                form = self.form("each", node, [self.field(clause, "right"), self.field(clause, "left"), form])
        return form

    on_set_comprehension = on_dictionary_comprehension = on_generator_expression = on_list_comprehension

    def on_function_definition(self, node: "Node") -> Form:
        parameters = node.child_by_field_name("parameters")
        forms = [self._parameter(child) for child in (parameters.named_children if parameters else ())]
        return self.function(node, [form for form in forms if form is not EMPTY], node.type == "lambda")

    on_lambda = on_function_definition

    def on_class_definition(self, node: "Node") -> Form:
        return self.form("class", node, [self.field(node, "body")], self.text(node.child_by_field_name("name")))

    def on_import_statement(self, node: "Node") -> Form:
        origin = self.text(node.child_by_field_name("module_name"))
        assignments = []
        for imported in node.children_by_field_name("name"):
            name = self.text(imported.child_by_field_name("name") or imported)
            alias = self.text(imported.child_by_field_name("alias"))
            if origin:
                value = self.form("member", node, [self.form("import", node, name=origin)], name)
            else:
                name = name if alias else name.partition(".")[0]
                value = self.form("import", node, name=name)
            assignments.append(self.form("assign", node, [Form("name", name=alias or name), value], "new"))
        if origin and not assignments:
            return self.form("assign", node, [Form("name", name="*"), self.form("import", node, name=origin)])
        return self.form("test", node, assignments)

    on_import_from_statement = on_import_statement

    def _parameter(self, node: "Node") -> Form:
        if default := node.child_by_field_name("value"):
            return self.form("assign", node, [self.field(node, "name"), self.reduce(default)])
        return self.reduce(node.named_child(0) if node.type == "typed_parameter" else node)
