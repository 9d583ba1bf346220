"""What is taken for a credential, and what is not. Every secret here is made up."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lorelog.domain.secrets import screen
from lorelog_cli.workspace.masking import masked
from lorelog_client.wire.memories import Remember

AWS = "q7Lm2Xv9/Tz4Rb8Kc1+Wn6Hd3Yf5Jg0PsAeUoNiB"
BODY = "b3Bl" * 16
BEGIN, END = "-----BEGIN PRIVATE " + "KEY-----", "-----END PRIVATE KEY-----"
SECRETS = [
    ("aws_secret_access_key={}", AWS),
    ("[default]\naws_secret_access_key = {}\nregion = eu", AWS),
    ('{{"SecretAccessKey": "{}", "Region": "eu"}}', AWS),
    ("aws configure set aws_secret_access_key {}", AWS),
    ("Our AWS pair ends in {}.", AWS),
    ("notesync login {} --region eu", "m0-" + "aB3x" * 10),
    ("Groq: {}", "gsk_" + "aB3x" * 13),
    ("POST https://hooks.slack.com/services/{}", "T01AB/B02CD/" + "aB3x" * 6),
    ("postgres://app:{}@db.internal:5432/shop", "swordfish"),
    ("postgres://app:{}@db/shop", "secret"),
    ("redis://:{}@cache/0", "p@ss:w0rd#1"),
    ("amqp://app:{}@queue", "ab/Cd+9="),
    ("smtp://me@example.com:{}@mail.example.com", "123456"),
    ("git clone https://{}@example.com/a.git", "0f1e2d3c" * 5),
    ("Server=db;User Id=sa;Password={};Encrypt=true", "swordfish"),
    ("AccountName=shop;AccountKey={};Suffix=core", AWS + "=="),
    ("DB_PASSWORD={}\nDB_HOST=db", "swordfish"),
    ("STRIPE_KEY={}", "0f1e2d3c" * 4),
    ("GITHUB_TOKEN_PROD={}", "0f1e2d3c" * 5),
    ("db:\n  password: {}\n  port: 5432", "hunter22"),
    ('password = "{}"', "correct horse battery staple"),
    ("config['api_key'] = '{}'", "abcdefgh"),
    ("The wifi password is {}. Ask Ana.", "Tr0ub4dor&3"),
    ("The password for the staging box is {}", "Winter2026!"),
    ("**Password:** `{}`", "hunter22"),
    ("my API key is {}, keep it", "0f1e2d3c" * 4),
    ("CREATE ROLE app WITH PASSWORD '{}';", "swordfish"),
    ("Authorization: Bearer {}", "mF_9.B5f-4.1JqM"),
    ("Authorization: Basic {}", "YXBwOnN3b3JkZmlzaA=="),
    ("mysql -u root -p{} shop", "swordfish"),
    ("[badge](https://example.com/b.svg?token={})](https://example.com)", "E0Q0YBSINS"),
    ("> {}\n\nThat was it.", f"{BEGIN}\n> {BODY}\n> {BODY}\n> b3==\n> {END}"),
    ("key: |\n  {}\nport: 1", f"{BEGIN}\r\n  {BODY}\r\n  {END}"),
    ("Cut short: {}", f"{BEGIN} {BODY} {BODY}"),
]
ORDINARY = [
    "Fixed in 3f2a9c1e7b8d4f60a1b2c3d4e5f60718293a4b5c, see request 123e4567-e89b-42d3-a456-426614174000.",
    "Rotate the token 3f2a9c1e7b8d4f60a1b2c3d4e5f60718293a4b5c introduced.",
    'password = os.environ["DB_PASSWORD"]; token = get_token(user2); api_key = settings.s3_key',
    "def login(password: str, token: OAuth2Token | None = None): connect(password=password, token=new_token)",
    "The token expires hourly. The password is stored in the vault. The secret is patience.",
    "Password: required. Password: 1Password, under Ops. The password is SHA-256 hashed; the token is base64-encoded.",
    "max_tokens=4096, MAX_TOKEN=8192, token_ttl: 3600s, token: 15min, password_min_length = 12",
    "API_KEY=your-api-key TOKEN=$GITHUB_TOKEN SECRET=${{ secrets.X }} PASSWORD=<password> KEY=xxxx",
    "postgres://user:password@host/db, postgres://app:${PASSWORD}@db, http://localhost:8000/a@b",
    "ssh://git@example.com:22/a.git, git@example.com:a/b.git, docker://node:20@sha256:0f1e2d3c",
    "Use the --password flag, or --token-file secrets/ci2.txt, with Bearer authentication.",
    '{"password": "Password is required", "token_type": "Bearer", "cache_key": "user:42:v2"}',
    "Idempotency-Key: 123e4567-e89b-42d3-a456-426614174000, next_page_token=CiAKGjBpNDd2Nmp2Zml2",
    "PASSWORD_FILE=/run/secrets/db1 PWD=/home/ana/src secret_name: prod-db-2 primary key (id2024)",
    f"It starts with {BEGIN} and ends with {END}.",
    "mysql -h db -P3306 -p shop; tests pass: 120/120ok; bypass=route66x; OPENAI_API_KEY=sk-...",
    "On AWS, src/main/java/com/example/BillingService holds it.",
]


def stored(text, **fields):
    return screen(Remember(content=text, **fields), "mask")[0]


@pytest.mark.parametrize(("around", "secret"), SECRETS, ids=range(len(SECRETS)))
def test_server_and_hook_mask_the_secret_and_nothing_around_it(around, secret):
    text = around.format(secret)
    before, after = around.format("\0").split("\0")

    label = stored(text).content.removeprefix(before).removesuffix(after)
    assert label.startswith("[masked ") and label.index("]") == len(label) - 1
    assert masked(text) == [around.format("***")]
    assert stored(around.format("***")).content == around.format("***")


@pytest.mark.parametrize("text", ORDINARY, ids=range(len(ORDINARY)))
def test_prose_and_code_about_secrets_stay_as_they_are(text):
    assert stored(text).content == text


def test_this_projects_own_docs_and_source_stay_as_they_are():
    root = Path(__file__).parents[2]
    files = [
        *root.glob("docs/**/*.md"),
        *root.glob("shared/lorelog/accounts/*.py"),
        *root.glob("shared/lorelog/oauth/*.py"),
    ]
    assert files
    for file in files:
        assert screen(Remember(content=file.read_text()), "notice")[1] == [], file


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(
    st.lists(st.sampled_from([a.format(s) for a, s in SECRETS] + ORDINARY), min_size=1, max_size=3),
    st.sampled_from([" ", "\n", ", ", "=", ": ", '"']),
)
def test_masking_twice_is_masking_once(texts, separator):
    once = stored(separator.join(texts))
    assert screen(once, "refuse") == (once, [])


def test_a_repeat_of_a_secret_is_masked_unless_it_is_a_word():
    kept = stored("postgres://postgres:postgres@db and password=Xy12abcd, so type Xy12abcd", title="Xy12abcd")

    assert kept.title == "[masked password]"
    assert kept.content == (
        "postgres://postgres:[masked password]@db and password=[masked password], so type [masked password]"
    )


def test_metadata_is_masked_by_its_keys_and_loses_no_entry():
    first, second = "ghp_" + "a1B2" * 9, "ghp_" + "c3D4" * 9
    given = {first: 1, second: 2, "db": {"password": "swordfish"}, "secret": "a surprise party", "token": 12}

    assert stored("a", metadata=given).metadata == {
        "[masked GitHub token]": 1,
        "[masked GitHub token] 2": 2,
        "db": {"password": "[masked password]"},
        "secret": "a surprise party",
        "token": 12,
    }
