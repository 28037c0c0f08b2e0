"""The weather, from Open-Meteo or from a device."""
