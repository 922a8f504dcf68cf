"""Makes the Journey's stops. They are frozen once released, so this is for reading, and for stops yet to come."""
