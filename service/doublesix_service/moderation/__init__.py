"""What support and staff do about players' conduct."""
