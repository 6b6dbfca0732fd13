"""The fair coach, who is handed only what the player has seen and samples the rest."""
