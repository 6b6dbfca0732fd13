"""What the Klondike and Canfield models share."""
