"""Values that the spec's examples share."""

TABLE_ID = "0b9d6c1e-7a43-4f0e-9c55-2d8e41f7a6b3"
PLAYER_ID = "5f2c8a90-31de-4b7c-8e16-c94a07d3b2e8"
DIGEST = "9c1185a5c5e9fc54612808977ee8f548b2258d31ddadef707ba62c166051b9e3"
TIME = "2026-01-31T18:04:05.120Z"
ENTRY_ID = "5b0c1f6e-8a47-4d2b-9c35-7e1a4f0d62c8"
