"""Stage 7: the policy, and the gate that applies it."""
