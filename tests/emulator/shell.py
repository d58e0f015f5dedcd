"""The shell of someone who uses AWS, in which every way out leads to a server of the test's."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Decoy(ThreadingHTTPServer):
    """Notes each request's path and headers, and agrees to it."""

    def __init__(self, host="127.0.0.1"):
        super().__init__((host, 0), _Noting)
        self.url, self.requests = f"http://{host}:{self.server_port}", []
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *failure):
        self.shutdown()
        self.server_close()


class _Noting(BaseHTTPRequestHandler):
    def note(self):
        self.server.requests.append((self.path, self.headers))
        self.send_response_only(200)
        self.end_headers()

    do_CONNECT = do_GET = do_HEAD = do_POST = do_PUT = note  # noqa: N815


def shell_of_an_aws_user(folder, decoy):
    """Its variables. Whatever runs the profile's program leaves the file `asked` in the folder."""
    settings = (
        f"credential_process = touch {folder}/asked\nendpoint_url = {decoy}\nservices = own\n"
        "ignore_configured_endpoint_urls = true\nuse_fips_endpoint = true\n"
    )
    config, credentials = folder / "config", folder / "credentials"
    config.write_text(
        f"[default]\n{settings}[profile work]\n{settings}"
        f"[services own]\ns3 =\n  endpoint_url = {decoy}\n"
    )
    credentials.write_text("[work]\naws_access_key_id = dummy\naws_secret_access_key = dummy\n")
    leading_out = (
        *(f"AWS_ENDPOINT_URL{end}" for end in ("", "_S3", "_STS", "_SESV2", "_CLOUDFORMATION")),
        *("AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_EC2_METADATA_SERVICE_ENDPOINT"),
        *("HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"),
    )
    return dict.fromkeys(leading_out, decoy) | {
        "AWS_CONFIG_FILE": str(config),
        "AWS_SHARED_CREDENTIALS_FILE": str(credentials),
        "AWS_PROFILE": "work",
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_SESSION_TOKEN": "dummy",
        "AWS_DEFAULT_REGION": "eu-west-1",
        "AWS_DEFAULTS_MODE": "auto",
        "AWS_EC2_METADATA_DISABLED": "false",
        "AWS_USE_FIPS_ENDPOINT": "true",
        "SAM_CLI_TELEMETRY": "1",
    }
