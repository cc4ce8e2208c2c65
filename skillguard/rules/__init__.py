"""The rules, as rules.yaml and a team's own rule files declare them."""
