"""The headers that CloudFront adds to a request, on its way to either API."""

ORIGIN_SECRET = b"x-dicehall-origin-secret"
VIEWER_IP = b"x-dicehall-viewer-ip"
VIEWER_HOST = b"x-dicehall-viewer-host"
