"""The template's resources, made in moto. Its CloudFormation would get several of them wrong."""

import re
import secrets
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from moto.kms.utils import generate_private_key

from dicehall.backends.aws.store import DynamoStore
from dicehall.backends.aws.table import Table
from dicehall.store.migrations import CURRENT
from tests.backends.aws.cloud import administrator
from tests.backends.aws.template import functions, resources, template

SENDER = "codes@dice.example"

_one_key_for_each_spec = cache(generate_private_key)  # Making an RSA key is slow.


class Stack:
    """`values` holds what each `!Ref` and `!GetAtt` stands for."""

    def __init__(self, values):
        self.values = values

    def environment(self, function):
        variables = template()["Globals"]["Function"]["Environment"]["Variables"]
        variables = variables | functions()[function].get("Environment", {}).get("Variables", {})
        return {name: self.resolve(value) for name, value in variables.items()}

    def resolve(self, value):
        match value:
            case {"Ref": name} | {"GetAtt": name}:
                return str(self.values[name])
            case {"Sub": text}:
                text = re.sub(r"\$\{(.+?)\}", lambda found: self.values[found[1]], text)
                return re.sub(r"\{\{resolve:secretsmanager:(.+?)\}\}", _secret_string, text)
        return str(value)

    def origin_headers(self, origin="api"):
        """What CloudFront adds to each request for that origin."""
        [distribution] = resources("AWS::CloudFront::Distribution").values()
        origins = distribution["DistributionConfig"]["Origins"]
        [headers] = (each["OriginCustomHeaders"] for each in origins if each["Id"] == origin)
        return {each["HeaderName"]: self.resolve(each["HeaderValue"]) for each in headers}


@contextmanager
def open_table():
    """Gives the description of a new table."""
    [properties] = resources("AWS::DynamoDB::Table").values()
    name, dynamodb = f"dicehall-{secrets.token_hex(4)}", administrator("dynamodb")
    set_apart = ("TimeToLiveSpecification", "PointInTimeRecoverySpecification")
    shape = {key: value for key, value in properties.items() if key not in set_apart}
    table = dynamodb.create_table(TableName=name, **shape)["TableDescription"]
    dynamodb.update_time_to_live(TableName=name, TimeToLiveSpecification=properties[set_apart[0]])
    try:
        yield table
    finally:
        dynamodb.delete_table(TableName=name)


@contextmanager
def open_stack(**parameters):
    defaults = {name: each.get("Default") for name, each in template()["Parameters"].items()}
    administrator("sesv2").create_email_identity(EmailIdentity=SENDER)
    with open_table() as table:
        name = table["TableName"]
        DynamoStore(Table(administrator("dynamodb"), name)).set_format(CURRENT)  # As deployed.
        values = defaults | {
            "AWS::AccountId": table["TableArn"].split(":")[4],
            "AWS::Partition": "aws",
            "AWS::Region": "us-east-1",
            "AWS::StackName": name,
            "AWS::URLSuffix": "invalid",
            "MailFrom": SENDER,
            "SocketApi": "sock123",
            "Table": name,
            "Table.Arn": table["TableArn"],
        }
        for resource, properties in resources("AWS::KMS::Key").items():
            values[f"{resource}.Arn"] = _new_key(properties)
        for resource, properties in resources("AWS::SecretsManager::Secret").items():
            values[resource] = _new_secret(f"{name}-{resource}", properties)
        for resource in resources("AWS::SES::ConfigurationSet"):
            values[resource] = f"{name}-{resource}"
            administrator("sesv2").create_configuration_set(ConfigurationSetName=values[resource])
        yield Stack(values | parameters)


def _new_key(properties):
    with patch("moto.kms.models.generate_private_key", _one_key_for_each_spec):
        made = administrator("kms").create_key(
            KeySpec=properties["KeySpec"], KeyUsage=properties["KeyUsage"]
        )
    return made["KeyMetadata"]["Arn"]


def _new_secret(name, properties):
    manager = administrator("secretsmanager")
    text = manager.get_random_password(**properties["GenerateSecretString"])["RandomPassword"]
    return manager.create_secret(Name=name, SecretString=text)["ARN"]


def _secret_string(found):
    return administrator("secretsmanager").get_secret_value(SecretId=found[1])["SecretString"]
