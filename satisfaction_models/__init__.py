"""The bundled satisfaction model."""
