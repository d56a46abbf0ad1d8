"""What the window needs from the machine: settings, language, sound, the solver."""
