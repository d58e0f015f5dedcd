AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Dicehall. Deploy it with `make deploy`, which also builds the bundle and uploads the client.

Parameters:
  MailFrom:
    Type: String
    Description: The address that sends sign-in codes. SES must have verified it, or its domain.
    AllowedPattern: '[\w.+=-]+@([\w-]+\.)+[\w-]+'
    ConstraintDescription: a plain address like dice@example.org
  AlarmEmail:
    Type: String
    Description: The address that alarms and budget warnings go to.
    AllowedPattern: '[\w.+=-]+@([\w-]+\.)+[\w-]+'
    ConstraintDescription: a plain address like dice@example.org
  # A function's whole environment must fit in 4 KB.
  Contact:
    Type: String
    Description: How players reach the operator. The privacy page shows it.
    Default: ""
    MaxLength: 200
  ForbiddenNicknames:
    Type: String
    Description: Nicknames that nobody may take, separated by commas.
    Default: ""
    MaxLength: 2400
  DailyMailCap:
    Type: Number
    Description: The most sign-in codes that the site sends in a day.
    Default: 10000
    MinValue: 1
  DailyTurnMailCap:
    Type: Number
    Description: The most turn emails that the site sends in a day.
    Default: 10000
    MinValue: 1
  PushOrigins:
    Type: String
    Description: Push services to allow besides the browsers' own, as origins separated by commas.
    Default: ""
    MaxLength: 120
    AllowedPattern: '(https?://[a-z0-9.:-]+(,https?://[a-z0-9.:-]+)*)?'
    ConstraintDescription: a list of origins like https://push.example.org
  EmailDomains:
    Type: String
    Description: If given, only addresses at these domains may sign in. Separate them by commas.
    Default: ""
    MaxLength: 250
    AllowedPattern: '(([a-z0-9-]+\.)+[a-z0-9-]+(,([a-z0-9-]+\.)+[a-z0-9-]+)*)?'
    ConstraintDescription: a list of domains like example.com,example.org
  PeoplePerIp:
    Type: Number
    Description: How many codes, and how many new guests, one IP address may ask for in an hour.
    Default: 100
    MinValue: 1
  RequestsPerSecond:
    Type: Number
    Description: The rate above which each route of the API answers 429.
    Default: 500
    MinValue: 1
  LogDays:
    Type: Number
    Description: How many days logs are kept.
    Default: 30
    AllowedValues: [1, 3, 5, 7, 14, 30, 60, 90, 180, 365]
  MonthlyBudget:
    Type: Number
    Description: Warn when the account's monthly bill nears this many US dollars. 0 sets no budget.
    Default: 0
    MinValue: 0
  Domain:
    Type: String
    Description: The site's own domain, if it has one.
    Default: ""
    AllowedPattern: '(([a-z0-9-]+\.)+[a-z0-9-]+)?'
    ConstraintDescription: a domain like dice.example.org
  Certificate:
    Type: String
    Description: The ARN of that domain's certificate in us-east-1. `make deploy` looks for one.
    Default: ""
    AllowedPattern: '(arn:aws:acm:us-east-1:\d{12}:certificate/.+)?'
    ConstraintDescription: the ARN of a certificate in us-east-1
  SiteFiles:
    Type: String
    Description: The client's files outside /assets, separated by commas. Other paths get the 404 page.
    AllowedPattern: '[\w./,-]+'
    MaxLength: 4096

Rules:
  DomainAndCertificateGoTogether:
    Assertions:
      - AssertDescription: Give both Domain and Certificate, or neither.
        Assert: !Or
          - !And [!Equals [!Ref Domain, ""], !Equals [!Ref Certificate, ""]]
          - !And [!Not [!Equals [!Ref Domain, ""]], !Not [!Equals [!Ref Certificate, ""]]]

Conditions:
  HasDomain: !Not [!Equals [!Ref Certificate, ""]]
  HasPublicBoards: !Equals [!Ref EmailDomains, ""]
  HasBudget: !Not [!Equals [!Ref MonthlyBudget, "0"]]

Globals:
  Function:
    Runtime: python3.13
    Architectures: [arm64]
    CodeUri: build/bundle.zip
    MemorySize: 512 # Bought for the share of a processor that comes with it.
    Timeout: 25 # Inside API Gateway's 30 seconds.
    Environment:
      Variables:
        DICEHALL_TABLE: !Ref Table
        DICEHALL_ORIGIN_SECRET: !Sub "{{resolve:secretsmanager:${OriginSecret}}}"
        DICEHALL_MAIL_FROM: !Ref MailFrom
        DICEHALL_MAIL_CONFIGURATION_SET: !Ref MailConfiguration
        DICEHALL_DAILY_MAIL_CAP: !Ref DailyMailCap
        DICEHALL_FORBIDDEN_NICKNAMES: !Ref ForbiddenNicknames
        DICEHALL_EMAIL_DOMAINS: !Ref EmailDomains
        DICEHALL_PEOPLE_PER_IP: !Ref PeoplePerIp
        DICEHALL_CONTACT: !Ref Contact
        POWERTOOLS_SERVICE_NAME: !Ref AWS::StackName # The metrics' one dimension, `service`.

Resources:
  # What outlives the stack

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      TimeToLiveSpecification: { AttributeName: ttl, Enabled: true }
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      StreamSpecification: { StreamViewType: KEYS_ONLY }

  SigningKey:
    Type: AWS::KMS::Key
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Description: !Sub Signs each day of ${AWS::StackName}. Whoever may sign with it can foresee the dice.
      KeySpec: RSA_2048
      KeyUsage: SIGN_VERIFY

  # Any edit to GenerateSecretString makes a new secret, and so loses every account.
  HashSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: RetainExceptOnCreate
    UpdateReplacePolicy: Retain
    Properties:
      Description: !Sub Keys the hashes by which ${AWS::StackName} finds accounts. Never rotate it.
      GenerateSecretString: { PasswordLength: 64, ExcludePunctuation: true }

  # The API

  OriginSecret:
    Type: AWS::SecretsManager::Secret
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      Description: !Sub Shows the API of ${AWS::StackName} that a request came through CloudFront.
      GenerateSecretString: { PasswordLength: 48, ExcludePunctuation: true }

  MailConfiguration:
    Type: AWS::SES::ConfigurationSet
    Properties:
      SuppressionOptions: { SuppressedReasons: [BOUNCE, COMPLAINT] }
      ReputationOptions: { ReputationMetricsEnabled: true }

  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsPerSecond

  # A transaction has no action of its own: it needs those of the writes inside it.
  AuthFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: functions.auth.handler
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      Environment:
        Variables:
          DICEHALL_SECRET: !Ref HashSecret
          DICEHALL_PUSH_ORIGINS: !Ref PushOrigins
          DICEHALL_SOCKETS_URL: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
      Events:
        EverythingElse: { Type: HttpApi, Properties: { ApiId: !Ref Api } }
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:Query
                - dynamodb:UpdateItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["secretsmanager:GetSecretValue"]
              Resource: !Ref HashSecret
            - Effect: Allow
              Action: ["execute-api:ManageConnections"]
              Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/POST/@connections/*
            # The sender may be verified as an address or as a domain, and in the sandbox SES
            # also checks the recipient's identity. So the condition is what narrows this.
            - Effect: Allow
              Action: ["ses:SendEmail"]
              Resource:
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/${MailConfiguration}
              Condition:
                StringEquals: { "ses:FromAddress": !Ref MailFrom }
            # The suppression list is the account's, and has no ARN.
            - Effect: Allow
              Action: ["ses:GetSuppressedDestination"]
              Resource: "*"

  DailyFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: functions.daily.handler
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      Environment:
        Variables:
          DICEHALL_SECRET: !Ref HashSecret # To count an IP address's progress without storing it.
          DICEHALL_SIGNING_KEY: !GetAtt SigningKey.Arn
      Events:
        Today:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/daily }
        Days:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/daily/{proxy+}" }
        Boards:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/boards/{proxy+}" }
        Puzzles:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/puzzles/{proxy+}" }
        Progress:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/me/progress }
        Rating:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/me/rating }
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:BatchWriteItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:Query
                - dynamodb:UpdateItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["kms:GetPublicKey", "kms:Sign"]
              Resource: !GetAtt SigningKey.Arn
            - Effect: Allow
              Action: ["secretsmanager:GetSecretValue"]
              Resource: !Ref HashSecret

  MatchesFunction:
    Type: AWS::Serverless::Function
    # So that the upkeep stops for a migration before moves do, and ends no match on time.
    DependsOn: ScheduleFunction
    Properties:
      Handler: functions.matches.handler
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      Environment:
        Variables:
          DICEHALL_SOCKETS_URL: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
      Events:
        New:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/matches }
        Matches:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/matches/{proxy+}" }
        Mine:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/me/matches }
        Rivals:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/me/rivals }
        Rival:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/me/rivals/{proxy+}" }
        Blocks:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/me/blocks }
        Block:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/me/blocks/{player}" }
        Queue:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/queue }
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:Query
                - dynamodb:UpdateItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["execute-api:ManageConnections"]
              Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/POST/@connections/*

  PartiesFunction:
    Type: AWS::Serverless::Function
    DependsOn: ScheduleFunction # As MatchesFunction does.
    Properties:
      Handler: functions.parties.handler
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      Environment:
        Variables:
          DICEHALL_SOCKETS_URL: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
      Events:
        New:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/parties }
        Parties:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/parties/{proxy+}" }
        Mine:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/me/parties }
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:Query
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["execute-api:ManageConnections"]
              Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/POST/@connections/*

  ClubsFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: functions.clubs.handler
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      Events:
        New:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/clubs }
        Clubs:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/clubs/{proxy+}" }
        Mine:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: /api/v1/me/clubs }
        Invitations:
          Type: HttpApi
          Properties: { ApiId: !Ref Api, Method: ANY, Path: "/api/v1/invitations/{proxy+}" }
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:Query
              Resource: !GetAtt Table.Arn

  ScheduleFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: functions.schedule.handler
      Timeout: 120
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      Environment:
        Variables:
          DICEHALL_DAILY_TURN_MAIL_CAP: !Ref DailyTurnMailCap
          DICEHALL_SIGNING_KEY: !GetAtt SigningKey.Arn
          DICEHALL_SOCKETS_URL: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
      Events:
        Upkeep:
          Type: Schedule
          Properties:
            Schedule: rate(1 minute)
            # As a variable it would close a circle: CloudFront, the API, MatchesFunction and this.
            Input: !If
              - HasDomain
              - !Sub '{"public_url": "https://${Domain}"}'
              - !Sub '{"public_url": "https://${Distribution.DomainName}"}'
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
                - dynamodb:Query
                - dynamodb:UpdateItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["kms:GetPublicKey", "kms:Sign"]
              Resource: !GetAtt SigningKey.Arn
            - Effect: Allow
              Action: ["execute-api:ManageConnections"]
              Resource: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/POST/@connections/*
            # For turn emails, as narrowly as AuthFunction.
            - Effect: Allow
              Action: ["ses:SendEmail"]
              Resource:
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:identity/*
                - !Sub arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:configuration-set/${MailConfiguration}
              Condition:
                StringEquals: { "ses:FromAddress": !Ref MailFrom }
            - Effect: Allow
              Action: ["ses:GetSuppressedDestination"]
              Resource: "*"

  # A socket's path must be exactly /{stage}, so the stage is named for the site's own path.
  SocketApi:
    Type: AWS::Serverless::WebSocketApi
    Properties:
      Name: !Sub ${AWS::StackName}-sockets
      StageName: ws
      RouteSelectionExpression: $request.body.action # Required. Every frame goes to $default.
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsPerSecond
      Routes:
        $connect: { FunctionArn: !GetAtt SocketFunction.Arn }
        $disconnect: { FunctionArn: !GetAtt SocketFunction.Arn }
        $default: { FunctionArn: !GetAtt SocketFunction.Arn }

  SocketFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: functions.sockets.handler
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      Environment:
        Variables:
          DICEHALL_SOCKETS_URL: !Sub https://${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/ws
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:PutItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["execute-api:ManageConnections"]
              Resource:
                - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/POST/@connections/*
                - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${SocketApi}/ws/DELETE/@connections/*

  # Pushes. A job is stored until it is done, so the only retry is the dispatcher's next minute.

  # The filter passes a new job of a prompt kind that is due at once.
  NewPushJobs:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      EventSourceArn: !GetAtt Table.StreamArn
      FunctionName: !Ref DispatchFunction
      StartingPosition: LATEST
      BatchSize: 100
      MaximumRetryAttempts: 0
      MaximumRecordAgeInSeconds: 60
      FilterCriteria:
        Filters:
          - Pattern: >-
              {"eventName": ["INSERT"], "dynamodb": {"Keys": {
              "pk": {"S": [{"prefix": "job#push"}]}, "sk": {"S": [{"prefix": "00000000000-"}]}}}}

  DispatchFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: functions.dispatch.handler
      Timeout: 50
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      EventInvokeConfig: { MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60 }
      Environment:
        Variables:
          DICEHALL_PUSH_FUNCTION: !Ref PushFunction
      Events:
        DueJobs: { Type: Schedule, Properties: { Schedule: rate(1 minute) } }
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action: ["dynamodb:BatchGetItem", "dynamodb:GetItem", "dynamodb:Query"]
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["lambda:InvokeFunction"]
              Resource: !GetAtt PushFunction.Arn
            # Lambda reads the stream in this role. SAM's own DynamoDB event would grant every stream.
            - Effect: Allow
              Action: ["dynamodb:DescribeStream", "dynamodb:GetRecords", "dynamodb:GetShardIterator"]
              Resource: !GetAtt Table.StreamArn
            - Effect: Allow
              Action: ["dynamodb:ListStreams"]
              Resource: "*" # It takes no narrower one.

  PushFunction:
    Type: AWS::Serverless::Function
    Properties:
      Handler: functions.push.handler
      LoggingConfig: { LogGroup: !Ref Logs, LogFormat: JSON, SystemLogLevel: WARN }
      EventInvokeConfig: { MaximumRetryAttempts: 0, MaximumEventAgeInSeconds: 60 }
      Environment:
        Variables:
          DICEHALL_SECRET: !Ref HashSecret # The VAPID key derives from it.
          DICEHALL_PUSH_ORIGINS: !Ref PushOrigins
          DICEHALL_PUBLIC_URL: !If [HasDomain, !Sub "https://${Domain}", !Sub "https://${Distribution.DomainName}"]
      Policies:
        - Version: "2012-10-17"
          Statement:
            - Effect: Allow
              Action:
                - dynamodb:BatchGetItem
                - dynamodb:DeleteItem
                - dynamodb:GetItem
                - dynamodb:PutItem
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: ["secretsmanager:GetSecretValue"]
              Resource: !Ref HashSecret

  Logs:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      RetentionInDays: !Ref LogDays

  # The site

  Bucket:
    Type: AWS::S3::Bucket
    DeletionPolicy: Delete
    UpdateReplacePolicy: Delete
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true

  BucketPolicy:
    Type: AWS::S3::BucketPolicy
    Properties:
      Bucket: !Ref Bucket
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          # Without ListBucket, S3 answers 403 for a missing asset. No path reaches the listing.
          - Effect: Allow
            Principal: { Service: cloudfront.amazonaws.com }
            Action: ["s3:GetObject", "s3:ListBucket"]
            Resource: [!GetAtt Bucket.Arn, !Sub "${Bucket.Arn}/*"]
            Condition:
              StringEquals:
                AWS:SourceArn: !Sub arn:${AWS::Partition}:cloudfront::${AWS::AccountId}:distribution/${Distribution}

  # CloudFront's names are shared by all of an account's regions.
  BucketAccess:
    Type: AWS::CloudFront::OriginAccessControl
    Properties:
      OriginAccessControlConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        OriginAccessControlOriginType: s3
        SigningBehavior: always
        SigningProtocol: sigv4

  # CloudFront's own error pages would also replace the API's refusals. So this function knows
  # which files exist, fetches the 404 page for the rest, and sets its status on the way back.
  PagesAtEdge:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub ${AWS::StackName}-${AWS::Region}-pages
      AutoPublish: true
      FunctionConfig: { Comment: Maps paths to pages, Runtime: cloudfront-js-2.0 }
      FunctionCode: !Sub |
        const FILES = "${SiteFiles}".split(",");
        const MISSING = "/404.html";

        function fileFor(uri) {
          const path = uri.replace(/\/+$/, "");
          if (path.startsWith("/m/")) return "/m.html";
          if (path.startsWith("/p/")) return "/p.html";
          if (path.startsWith("/c/")) return "/c.html";
          const file = path.split("/").pop().includes(".") ? path : (path || "/index") + ".html";
          return FILES.includes(file) ? file : MISSING;
        }

        function handler(event) {
          const request = event.request;
          const response = event.response;
          const file = fileFor(request.uri);
          if (event.context.eventType === "viewer-request") {
            request.uri = file;
            return request;
          }
          if (file === MISSING && response.statusCode === 200) {
            response.statusCode = 404;
            response.statusDescription = "Not Found";
          }
          return response;
        }

  AssetsAtEdge:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub ${AWS::StackName}-${AWS::Region}-assets
      AutoPublish: true
      FunctionConfig: { Comment: Picks an asset's compressed copy, Runtime: cloudfront-js-2.0 }
      FunctionCode: |
        function accepts(header, encoding) {
          return header.toLowerCase().replace(/ /g, "").split(",").some(function (offer) {
            const parts = offer.split(";q=");
            return parts[0] === encoding && Number(parts[1]) !== 0;
          });
        }

        function handler(event) {
          const request = event.request;
          const header = request.headers["accept-encoding"];
          if (header && accepts(header.value, "br")) request.uri += ".br";
          else if (header && accepts(header.value, "gzip")) request.uri += ".gz";
          return request;
        }

  ViewerAtEdge:
    Type: AWS::CloudFront::Function
    Properties:
      Name: !Sub ${AWS::StackName}-${AWS::Region}-viewer
      AutoPublish: true
      FunctionConfig: { Comment: Tells the API who is calling, Runtime: cloudfront-js-2.0 }
      FunctionCode: |
        function handler(event) {
          const headers = event.request.headers;
          headers["x-dicehall-viewer-ip"] = { value: event.viewer.ip };
          headers["x-dicehall-viewer-host"] = { value: headers.host.value };
          return event.request;
        }

  ResponseHeaders:
    Type: AWS::CloudFront::ResponseHeadersPolicy
    Properties:
      ResponseHeadersPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        SecurityHeadersConfig:
          ContentSecurityPolicy:
            ContentSecurityPolicy: >-
              default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';
              form-action 'self'; frame-ancestors 'none'
            Override: true
          ContentTypeOptions: { Override: true }
          ReferrerPolicy: { ReferrerPolicy: same-origin, Override: true }
          StrictTransportSecurity: { AccessControlMaxAgeSec: 31536000, Override: true }
        CustomHeadersConfig:
          Items:
            - { Header: Cross-Origin-Opener-Policy, Value: same-origin, Override: true }
            - { Header: Vary, Value: Accept-Encoding, Override: false }

  # Keeps an answer for as long as its Cache-Control says, and no answer that says nothing.
  PublicAnswerCache:
    Type: AWS::CloudFront::CachePolicy
    Properties:
      CachePolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        MinTTL: 0
        DefaultTTL: 0
        MaxTTL: 86400
        ParametersInCacheKeyAndForwardedToOrigin:
          EnableAcceptEncodingBrotli: true
          EnableAcceptEncodingGzip: true
          CookiesConfig: { CookieBehavior: none }
          HeadersConfig: { HeaderBehavior: none }
          QueryStringsConfig: { QueryStringBehavior: whitelist, QueryStrings: [cursor, limit] }

  # The cookie stays behind, so nothing that is cached can depend on it.
  PublicAnswerRequest:
    Type: AWS::CloudFront::OriginRequestPolicy
    Properties:
      OriginRequestPolicyConfig:
        Name: !Sub ${AWS::StackName}-${AWS::Region}
        CookiesConfig: { CookieBehavior: none }
        QueryStringsConfig: { QueryStringBehavior: none }
        HeadersConfig:
          HeaderBehavior: whitelist
          Headers: [x-dicehall-viewer-host, x-dicehall-viewer-ip]

  Distribution:
    Type: AWS::CloudFront::Distribution
    Properties:
      DistributionConfig:
        Enabled: true
        Comment: !Ref AWS::StackName
        HttpVersion: http2and3
        IPV6Enabled: true
        Aliases: !If [HasDomain, [!Ref Domain], !Ref "AWS::NoValue"]
        ViewerCertificate: !If
          - HasDomain
          - AcmCertificateArn: !Ref Certificate
            MinimumProtocolVersion: TLSv1.2_2021
            SslSupportMethod: sni-only
          - CloudFrontDefaultCertificate: true
        Origins:
          - Id: client
            DomainName: !GetAtt Bucket.RegionalDomainName
            OriginAccessControlId: !GetAtt BucketAccess.Id
            S3OriginConfig: { OriginAccessIdentity: "" }
          - Id: api
            DomainName: !Sub ${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2] }
            OriginCustomHeaders:
              - HeaderName: x-dicehall-origin-secret
                HeaderValue: !Sub "{{resolve:secretsmanager:${OriginSecret}}}"
          - Id: sockets
            DomainName: !Sub ${SocketApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}
            CustomOriginConfig: { OriginProtocolPolicy: https-only, OriginSSLProtocols: [TLSv1.2] }
            OriginCustomHeaders:
              - HeaderName: x-dicehall-origin-secret
                HeaderValue: !Sub "{{resolve:secretsmanager:${OriginSecret}}}"
        DefaultCacheBehavior:
          TargetOriginId: client
          ViewerProtocolPolicy: redirect-to-https
          Compress: true
          CachePolicyId: 658327ea-f89d-4fab-a63d-7e88639e58f6 # CachingOptimized
          ResponseHeadersPolicyId: !Ref ResponseHeaders
          FunctionAssociations:
            - { EventType: viewer-request, FunctionARN: !GetAtt PagesAtEdge.FunctionARN }
            - { EventType: viewer-response, FunctionARN: !GetAtt PagesAtEdge.FunctionARN }
        # The first pattern that matches wins.
        CacheBehaviors:
          - PathPattern: /assets/*
            TargetOriginId: client
            ViewerProtocolPolicy: redirect-to-https
            CachePolicyId: b2884449-e4de-46a7-ac36-70bc7f1ddd6d # CachingOptimizedForUncompressedObjects
            ResponseHeadersPolicyId: !Ref ResponseHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt AssetsAtEdge.FunctionARN }
          # A company's boards have the policies of /api/*: they get the cookie, and are never cached.
          - PathPattern: /api/v1/boards/*/????-??-??
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            Compress: true
            CachePolicyId: !If [HasPublicBoards, !Ref PublicAnswerCache, 4135ea2d-6df8-44a3-9df3-4b5a84be39ad]
            OriginRequestPolicyId: !If [HasPublicBoards, !Ref PublicAnswerRequest, b689b0a8-53d0-40ab-baf2-68738e2966ac]
            ResponseHeadersPolicyId: !Ref ResponseHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt ViewerAtEdge.FunctionARN }
          - PathPattern: /api/v1/boards/*/spread
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            Compress: true
            CachePolicyId: !If [HasPublicBoards, !Ref PublicAnswerCache, 4135ea2d-6df8-44a3-9df3-4b5a84be39ad]
            OriginRequestPolicyId: !If [HasPublicBoards, !Ref PublicAnswerRequest, b689b0a8-53d0-40ab-baf2-68738e2966ac]
            ResponseHeadersPolicyId: !Ref ResponseHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt ViewerAtEdge.FunctionARN }
          - PathPattern: /api/v1/boards/rating
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            Compress: true
            CachePolicyId: !If [HasPublicBoards, !Ref PublicAnswerCache, 4135ea2d-6df8-44a3-9df3-4b5a84be39ad]
            OriginRequestPolicyId: !If [HasPublicBoards, !Ref PublicAnswerRequest, b689b0a8-53d0-40ab-baf2-68738e2966ac]
            ResponseHeadersPolicyId: !Ref ResponseHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt ViewerAtEdge.FunctionARN }
          - PathPattern: /api/v1/daily/*/proof
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            Compress: true
            CachePolicyId: !Ref PublicAnswerCache
            OriginRequestPolicyId: !Ref PublicAnswerRequest
            ResponseHeadersPolicyId: !Ref ResponseHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt ViewerAtEdge.FunctionARN }
          - PathPattern: /api/*
            TargetOriginId: api
            ViewerProtocolPolicy: https-only
            AllowedMethods: [GET, HEAD, OPTIONS, PUT, PATCH, POST, DELETE]
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref ResponseHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt ViewerAtEdge.FunctionARN }
          - PathPattern: /ws
            TargetOriginId: sockets
            ViewerProtocolPolicy: https-only
            CachePolicyId: 4135ea2d-6df8-44a3-9df3-4b5a84be39ad # CachingDisabled
            OriginRequestPolicyId: b689b0a8-53d0-40ab-baf2-68738e2966ac # AllViewerExceptHostHeader
            ResponseHeadersPolicyId: !Ref ResponseHeaders
            FunctionAssociations:
              - { EventType: viewer-request, FunctionARN: !GetAtt ViewerAtEdge.FunctionARN }
        # These replace no page. They stop CloudFront from repeating an error for ten seconds.
        CustomErrorResponses:
          - { ErrorCode: 404, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 500, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 502, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 503, ErrorCachingMinTTL: 0 }
          - { ErrorCode: 504, ErrorCachingMinTTL: 0 }

  # Being told. docs/guide/deploying.md says what to do about each alarm.

  Alarms:
    Type: AWS::SNS::Topic
    Properties:
      Subscription:
        - { Protocol: email, Endpoint: !Ref AlarmEmail }

  CrashAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A request crashed. The logs have its traceback.
      Namespace: Dicehall
      MetricName: ServerError
      Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  ApiErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The API is answering 5xx. A function may be timing out or failing to start.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  # API Gateway has no metric for its own 429s, so this watches the rate that leads to them.
  ApiBusyAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Requests are near the API's throttle. Raise it if they come from players.
      Metrics:
        - { Id: rate, Expression: requests / 60 / 0.8 }
        - Id: requests
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: AWS/ApiGateway
              MetricName: Count
              Dimensions: [{ Name: ApiId, Value: !Ref Api }]
            Stat: Sum
            Period: 60
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: !Ref RequestsPerSecond
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  # The concurrency quota is the region's, so any function's throttle is a warning to all.
  FunctionThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda is refusing to run functions in this region. Raise its concurrency quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  StoreAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB is throttling or timing out, and players are being asked to retry.
      Namespace: Dicehall
      MetricName: StoreUnavailable
      Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  SocketAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The sockets' function is failing, so pages poll, which is slower and dearer.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref SocketFunction }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  NoticeAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: API Gateway is refusing notices, so moves show seconds late. The logs say why.
      Namespace: Dicehall
      MetricName: NoticeFailed
      Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  MailAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: SES refused a sign-in code, did not confirm it, or has suppressed its address. The logs say why.
      Namespace: Dicehall
      MetricName: MailFailed
      Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 300
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  MailCapAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: In the last 24 hours, 80% of the daily mail cap was used, or a limit kept sign-in codes back. The logs say which.
      Metrics:
        - Id: needed
          Expression: !Sub FILL(sent, 0) / 0.8 + FILL(limited, 0) * ${DailyMailCap}
        - Id: limited
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: Dicehall
              MetricName: MailLimited
              Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
            Stat: Sum
            Period: 86400
        - Id: sent
          ReturnData: false
          MetricStat:
            Metric:
              Namespace: Dicehall
              MetricName: MailSent
              Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
            Stat: Sum
            Period: 86400
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: !Ref DailyMailCap
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  BounceAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The account's mail bounces at 4% or more. SES puts it under review at 5%.
      Namespace: AWS/SES
      MetricName: Reputation.BounceRate
      Statistic: Maximum
      Period: 3600
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 0.04
      TreatMissingData: ignore
      AlarmActions: [!Ref Alarms]

  MissedSeedAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: For an hour the upkeep has not confirmed today's and tomorrow's dice.
      Namespace: Dicehall
      MetricName: DaysDealt
      Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
      Statistic: Maximum
      Period: 1200
      EvaluationPeriods: 3
      ComparisonOperator: LessThanThreshold
      Threshold: 1
      TreatMissingData: breaching
      AlarmActions: [!Ref Alarms]

  ScheduleAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The upkeep keeps failing, so deletions and hand-overs may be unfinished.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref ScheduleFunction }]
      Statistic: Sum
      Period: 600
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  DispatchAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The dispatcher keeps failing, so notifications are late or unsent.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref DispatchFunction }]
      Statistic: Sum
      Period: 600
      EvaluationPeriods: 3
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  PushAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The function that sends notifications is failing. The logs say why.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref PushFunction }]
      Statistic: Sum
      Period: 600
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  TurnMailAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: SES is refusing turn emails, or has suppressed their addresses. The logs say why.
      Namespace: Dicehall
      MetricName: TurnMailFailed
      Dimensions: [{ Name: service, Value: !Ref "AWS::StackName" }]
      Statistic: Sum
      Period: 3600
      EvaluationPeriods: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Threshold: 5
      TreatMissingData: notBreaching
      AlarmActions: [!Ref Alarms]

  Budget:
    Type: AWS::Budgets::Budget
    Condition: HasBudget
    Properties:
      Budget:
        BudgetType: COST
        TimeUnit: MONTHLY
        BudgetLimit: { Amount: !Ref MonthlyBudget, Unit: USD }
      NotificationsWithSubscribers:
        - Notification: { NotificationType: ACTUAL, ComparisonOperator: GREATER_THAN, Threshold: 80 }
          Subscribers: [{ SubscriptionType: EMAIL, Address: !Ref AlarmEmail }]
        - Notification: { NotificationType: FORECASTED, ComparisonOperator: GREATER_THAN, Threshold: 100 }
          Subscribers: [{ SubscriptionType: EMAIL, Address: !Ref AlarmEmail }]

  Dashboard:
    Type: AWS::CloudWatch::Dashboard
    Properties:
      DashboardName: !Sub ${AWS::StackName}-${AWS::Region}
      DashboardBody: !Sub |
        {"widgets": [
          {"type": "alarm", "width": 24, "height": 3, "properties": {"title": "Alarms", "alarms": [
            "${CrashAlarm.Arn}", "${ApiErrorsAlarm.Arn}", "${ApiBusyAlarm.Arn}",
            "${FunctionThrottlesAlarm.Arn}", "${StoreAlarm.Arn}", "${MailAlarm.Arn}",
            "${SocketAlarm.Arn}", "${NoticeAlarm.Arn}",
            "${DispatchAlarm.Arn}", "${PushAlarm.Arn}", "${TurnMailAlarm.Arn}",
            "${MailCapAlarm.Arn}", "${BounceAlarm.Arn}", "${MissedSeedAlarm.Arn}", "${ScheduleAlarm.Arn}"]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Requests", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/ApiGateway", "Count", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "4xx", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "5xx", "ApiId", "${Api}"],
              ["AWS/ApiGateway", "ConnectCount", "ApiId", "${SocketApi}"],
              ["AWS/ApiGateway", "MessageCount", "ApiId", "${SocketApi}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Milliseconds a request, 99th percentile", "region": "${AWS::Region}", "stat": "p99", "metrics": [
              ["AWS/Lambda", "Duration", "FunctionName", "${AuthFunction}"],
              ["AWS/Lambda", "Duration", "FunctionName", "${DailyFunction}"],
              ["AWS/Lambda", "Duration", "FunctionName", "${MatchesFunction}"],
              ["AWS/Lambda", "Duration", "FunctionName", "${PartiesFunction}"],
              ["AWS/Lambda", "Duration", "FunctionName", "${ClubsFunction}"],
              ["AWS/Lambda", "Duration", "FunctionName", "${SocketFunction}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Functions running at once", "region": "${AWS::Region}", "stat": "Maximum", "metrics": [
              ["AWS/Lambda", "ConcurrentExecutions"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Table units", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/DynamoDB", "ConsumedReadCapacityUnits", "TableName", "${Table}"],
              ["AWS/DynamoDB", "ConsumedWriteCapacityUnits", "TableName", "${Table}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Table trouble", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/DynamoDB", "ReadThrottleEvents", "TableName", "${Table}"],
              ["AWS/DynamoDB", "WriteThrottleEvents", "TableName", "${Table}"],
              ["AWS/DynamoDB", "TransactionConflict", "TableName", "${Table}"],
              ["Dicehall", "StoreUnavailable", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 8, "height": 6, "properties": {
            "title": "Mail", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["Dicehall", "MailSent", "service", "${AWS::StackName}"],
              ["Dicehall", "MailLimited", "service", "${AWS::StackName}"],
              ["Dicehall", "MailFailed", "service", "${AWS::StackName}"],
              ["Dicehall", "TurnMailSent", "service", "${AWS::StackName}"],
              ["Dicehall", "TurnMailFailed", "service", "${AWS::StackName}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Runs that send pushes", "region": "${AWS::Region}", "stat": "Sum", "metrics": [
              ["AWS/Lambda", "Invocations", "FunctionName", "${PushFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${PushFunction}"],
              ["AWS/Lambda", "Errors", "FunctionName", "${DispatchFunction}"]]}},
          {"type": "metric", "width": 12, "height": 6, "properties": {
            "title": "Milliseconds a push: in the stream, in Lambda's queue, and being sent", "region": "${AWS::Region}", "stat": "Maximum", "metrics": [
              ["AWS/Lambda", "IteratorAge", "FunctionName", "${DispatchFunction}"],
              ["AWS/Lambda", "AsyncEventAge", "FunctionName", "${PushFunction}"],
              ["AWS/Lambda", "Duration", "FunctionName", "${PushFunction}"]]}},
          {"type": "log", "width": 24, "height": 6, "properties": {
            "title": "Latest warnings and errors", "region": "${AWS::Region}", "view": "table",
            "query": "SOURCE '${Logs}' | filter level in ['WARNING', 'ERROR'] | sort @timestamp desc | limit 20"}}
        ]}

Outputs:
  Url:
    Description: The site's address.
    Value: !If [HasDomain, !Sub "https://${Domain}", !Sub "https://${Distribution.DomainName}"]
  EdgeUrl:
    Description: CloudFront's own address for the site. A custom domain points at its host.
    Value: !Sub https://${Distribution.DomainName}
  ApiUrl:
    Description: The API's own address, which refuses whatever did not come through CloudFront.
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  Distribution:
    Value: !Ref Distribution
  Bucket:
    Value: !Ref Bucket
  Table:
    Value: !Ref Table
  SigningKey:
    Value: !GetAtt SigningKey.Arn
  HashSecret:
    Value: !Ref HashSecret
  ScheduleFunction:
    Value: !Ref ScheduleFunction
  DispatchFunction:
    Value: !Ref DispatchFunction
  PushFunction:
    Value: !Ref PushFunction
  Logs:
    Value: !Ref Logs
