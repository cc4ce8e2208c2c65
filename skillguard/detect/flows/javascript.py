"""The JavaScript and TypeScript front end."""

from typing import TYPE_CHECKING

from skillguard.detect.flows.forms import EMPTY, Form, FrontEnd, Operation
from skillguard.detect.flows.values import unescaped

if TYPE_CHECKING:
    from tree_sitter import Node

_PLAIN: dict[Operation, str] = {
    "text": "number true false",
    "name": "this",
    "list": "array array_pattern",
    "map": "object object_pattern",
    "return": "return_statement yield_expression",
    "branch": "while_statement for_statement do_statement switch_statement catch_clause",
    "test": "unary_expression",
}


class JavaScript(FrontEnd):
    plain = {kind: operation for operation, kinds in _PLAIN.items() for kind in kinds.split()}  # noqa: RUF012

    def on_string(self, node: "Node") -> Form:
        return self.form("text", node, name=unescaped(self.text(node)[1:-1]))

    def on_template_string(self, node: "Node") -> Form:
        parts, position = [], node.start_byte + 1
        for child in node.named_children:
            if child.type == "template_substitution":
                parts += [Form("text", name=unescaped(self.between(position, child.start_byte))), self.reduce(child)]
                position = child.end_byte
        return self.form(
            "join", node, [*parts, Form("text", name=unescaped(self.between(position, node.end_byte - 1)))]
        )

    def on_member_expression(self, node: "Node") -> Form:
        return self.form("member", node, [self.field(node, "object")], self.text(node.child_by_field_name("property")))

    def on_subscript_expression(self, node: "Node") -> Form:
        return self.form("index", node, [self.field(node, "object"), self.field(node, "index")])

    def on_call_expression(self, node: "Node") -> Form:
        callee = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        arguments = node.child_by_field_name("arguments")
        given = (
            [self.reduce(arguments)] if arguments and arguments.type == "template_string" else self.children(arguments)
        )
        return self.form("call", node, [self.reduce(callee), *given])

    on_new_expression = on_call_expression

    def on_import(self, node: "Node") -> Form:
        return self.form("name", node, name="require")

    def on_pair(self, node: "Node") -> Form:
        key = self.text(node.child_by_field_name("key")).strip("\"'")
        return self.form("pair", node, [self.field(node, "value")], key)

    on_pair_pattern = on_pair

    def on_shorthand_property_identifier(self, node: "Node") -> Form:
        return self.form("pair", node, [self.form("name", node, name=self.text(node))], self.text(node))

    on_shorthand_property_identifier_pattern = on_shorthand_property_identifier

    def on_object_assignment_pattern(self, node: "Node") -> Form:
        return self.field(node, "left")

    def on_binary_expression(self, node: "Node") -> Form:
        operator, operands = self.chain(node)
        is_choice = operator in ("||", "??", "&&")
        return self.form("join" if operator == "+" else "either" if is_choice else "test", node, operands)

    def on_ternary_expression(self, node: "Node") -> Form:
        condition = self.form("test", node, [self.field(node, "condition")])
        return self.form("either", node, [condition, self.field(node, "consequence"), self.field(node, "alternative")])

    def on_sequence_expression(self, node: "Node") -> Form:
        return self.form("either", node, self.children(node))

    def on_if_statement(self, node: "Node") -> Form:
        """A long `else if` ladder is taken in a loop, as it nests deeply."""
        parts: list[Form] = []
        current: Node | None = node
        while current and current.type == "if_statement":
            parts += [self.field(current, "condition"), self.field(current, "consequence")]
            otherwise = current.child_by_field_name("alternative")
            current = otherwise.named_children[-1] if otherwise and otherwise.named_child_count else None
        return self.form("branch", node, [*parts, self.reduce(current)])

    def on_variable_declarator(self, node: "Node") -> Form:
        return self.form("assign", node, [self.field(node, "name"), self.field(node, "value")], "new")

    def on_field_definition(self, node: "Node") -> Form:
        name = self.text(node.child_by_field_name("property") or node.child_by_field_name("name"))
        return self.form("assign", node, [Form("name", name=name), self.field(node, "value")], "new")

    on_public_field_definition = on_field_definition

    def on_assignment_expression(self, node: "Node") -> Form:
        return self.form("assign", node, [self.field(node, "left"), self.field(node, "right")])

    on_assignment_pattern = on_assignment_expression

    def on_augmented_assignment_expression(self, node: "Node") -> Form:
        target = self.field(node, "left")
        return self.form("assign", node, [target, self.form("join", node, [target, self.field(node, "right")])])

    def on_for_in_statement(self, node: "Node") -> Form:
        return self.form("each", node, [self.field(node, name) for name in ("right", "left", "body")])

    def on_function_declaration(self, node: "Node") -> Form:
        single, body = node.child_by_field_name("parameter"), node.child_by_field_name("body")
        parameters = [self.reduce(single)] if single else self.children(node.child_by_field_name("parameters"))
        return self.function(node, parameters, body is not None and body.type != "statement_block")

    on_function_expression = on_arrow_function = on_method_definition = on_function_declaration
    on_generator_function = on_generator_function_declaration = on_function_declaration

    def on_required_parameter(self, node: "Node") -> Form:
        pattern, default = self.field(node, "pattern"), self.field(node, "value")
        return pattern if default is EMPTY else self.form("assign", node, [pattern, default])

    on_optional_parameter = on_required_parameter

    def on_class_declaration(self, node: "Node") -> Form:
        return self.form("class", node, [self.field(node, "body")], self.text(node.child_by_field_name("name")))

    on_class = on_class_declaration

    def on_program(self, node: "Node") -> Form:
        """Functions can be called above their definition."""
        parts = self.children(node)
        return self.form("test", node, sorted(parts, key=lambda part: part.operation != "function"))

    on_statement_block = on_program

    def on_import_statement(self, node: "Node") -> Form:
        module = self.form("import", node, name=self.field(node, "source").name)
        assignments = [module]
        clause = node.named_child(0)
        for part in clause.named_children if clause and clause.type == "import_clause" else ():
            if part.type != "named_imports":
                value = self.form("member", node, [module], "default") if part.type == "identifier" else module
                assignments.append(self.form("assign", node, [self.reduce(part), value], "new"))
                continue
            for specifier in part.named_children:
                name = self.field(specifier, "name")
                alias = self.field(specifier, "alias") if specifier.child_by_field_name("alias") else name
                assignments.append(
                    self.form("assign", node, [alias, self.form("member", node, [module], name.name)], "new")
                )
        return self.form("test", node, assignments)

    def on_export_statement(self, node: "Node") -> Form:
        exported = self.reduce(node.child_by_field_name("declaration") or node.child_by_field_name("value"))
        is_default = self.text(node.child(1)) == "default"
        return self.form("assign", node, [Form("name", name="default"), exported], "new") if is_default else exported

    def on_as_expression(self, node: "Node") -> Form:
        return self.reduce(node.named_child(0))

    on_satisfies_expression = on_as_expression

    def on_interface_declaration(self, node: "Node") -> Form:
        return EMPTY

    on_type_alias_declaration = on_regex = on_interface_declaration
