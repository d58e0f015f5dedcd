"""The adapters for DynamoDB, KMS and SES, and the Lambda handlers that use them."""
