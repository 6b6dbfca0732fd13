"""SolonQt: desktop solitaire."""
