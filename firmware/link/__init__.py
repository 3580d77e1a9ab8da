"""The cable protocol of docs/protocol.md. Bytes and times come in as arguments."""
