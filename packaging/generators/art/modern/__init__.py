"""The Modern faces: flat colours, round strokes, and one arch on every card."""
