"""The main window: its commands, menus, toolbar and status bar."""
