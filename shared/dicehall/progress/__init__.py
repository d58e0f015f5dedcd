"""An account's finished games, synced from device to device."""
