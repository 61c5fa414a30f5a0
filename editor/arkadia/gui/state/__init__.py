"""What the window is working on. No widgets."""
