"""What people call devices and rooms."""
