PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
NODE := .venv/node
KUBE := .venv/kube
WITH_NODE := PATH="$(CURDIR)/$(NODE)/bin:$$PATH"
TYPESCRIPT := clients/typescript

.PHONY: up test test-node test-integrations test-coding-agents test-browser test-deploy test-fuzz test-faults soak test-qdrant-contract lint lint-typescript format docs types manifests lock

up: $(INSTALLED)
	@exec $(BIN)/lorelog up $(if $(PORT),--port $(PORT))

test: $(INSTALLED)
	$(BIN)/pytest -n 2 --dist loadfile

# The official TypeScript clients and the MCP conformance suite. Installs its own Node.
test-node: $(INSTALLED) tests/node/node_modules/.installed
	$(WITH_NODE) $(BIN)/pytest tests/node/node_clients.py

# Both clients installed outside the checkout, the adapters in their frameworks, mem0's clients, and the examples.
test-integrations: $(INSTALLED) $(TYPESCRIPT)/node_modules/.installed
	$(WITH_NODE) $(BIN)/pytest tests/integrations

# The real Claude Code, Codex and Gemini CLI, each with a scripted model on loopback. Installs them.
test-coding-agents: $(INSTALLED) tests/coding_agents/node_modules/.installed
	$(WITH_NODE) $(BIN)/pytest tests/coding_agents

# The console and OAuth consent, in the Chromium on the PATH.
test-browser: $(INSTALLED)
	$(BIN)/pytest tests/browser

# The image, the Compose file and the manifests. Installs its own Kubernetes.
# Needs root on Linux, with buildah, HAProxy, PgBouncer and promtool.
test-deploy: $(INSTALLED) $(KUBE)/.complete
	PATH="$(CURDIR)/$(KUBE)/bin:$$PATH" $(BIN)/pytest -n 2 --dist loadgroup tests/deploy
	$(BIN)/pytest -m debian tests/telemetry

test-fuzz: $(INSTALLED)
	LORELOG_TEST_FUZZ=25 $(BIN)/pytest tests/fuzz --timeout 3600

# Kills, pauses and wipes real processes under load: each fault once, or FAULTS=200 SEED=7.
# Then fills Postgres's disk, which needs root, sends twelve of the largest batches at once, and loses the log's tail.
test-faults: $(INSTALLED)
	LORELOG_TEST_FAULTS="$(FAULTS)" LORELOG_TEST_SEED="$(SEED)" $(BIN)/pytest -s tests/faults/fault_run.py
	$(BIN)/pytest -n 2 --dist loadfile -rP --show-capture=stdout tests/faults/full_disk.py tests/faults/largest_batches.py \
		tests/faults/lost_tail.py

# Steady load on `lorelog up`, for MINUTES=20. Fails unless memory, descriptors and connections stay flat.
soak: $(INSTALLED)
	LORELOG_TEST_MINUTES="$(MINUTES)" $(BIN)/pytest -s tests/faults/soak.py

# Checks the Qdrant Edge adapter against Qdrant's own OpenAPI file: QDRANT_OPENAPI=path/to/openapi.json
test-qdrant-contract: $(INSTALLED)
	LORELOG_TEST_QDRANT_OPENAPI="$(QDRANT_OPENAPI)" $(BIN)/pytest tests/local/qdrant_contract.py

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-typescript: $(TYPESCRIPT)/node_modules/.installed
	cd $(TYPESCRIPT) && $(WITH_NODE) npm run --silent lint
	$(WITH_NODE) $(TYPESCRIPT)/node_modules/.bin/eslint -c $(TYPESCRIPT)/eslint.config.js examples tests/integrations

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .

docs: $(INSTALLED)
	$(BIN)/python -m lorelog_api.reference docs/reference

types: $(INSTALLED) $(TYPESCRIPT)/node_modules/.installed
	$(BIN)/python -m lorelog_api.openapi | (cd $(TYPESCRIPT) && $(WITH_NODE) npm run --silent generate)

# Renders the plain manifests from the Helm chart.
manifests: $(KUBE)/.complete
	$(KUBE)/bin/helm template k8s/chart --set kustomize=true --output-dir k8s/base >/dev/null

# Needs uv. Keeps the versions already locked; add UPGRADE=1 to move them.
lock:
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet \
		--no-annotate --custom-compile-command "make lock" $(if $(UPGRADE),--upgrade) -o requirements.lock

%/node_modules/.installed: %/package-lock.json | $(NODE)/bin/npm
	cd $* && $(WITH_NODE) npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(NODE)/bin/npm: | $(INSTALLED)
	$(BIN)/python -m lorelog_local.download "$(CURDIR)/$(NODE)" "$(CURDIR)/$(NODE)-downloads" "nodejs >=22,<25"

$(KUBE)/.complete: | $(INSTALLED)
	$(BIN)/python -m lorelog_local.download "$(CURDIR)/$(KUBE)" "$(CURDIR)/$(KUBE)-downloads" \
		"kubernetes-server 1.34.*" "kubernetes-client 1.34.*" "etcd 3.4.*" "docker-compose 5.*" "traefik 3.7.*" \
		"kubernetes-helm 4.*"
	@touch $@

$(INSTALLED): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Lorelog needs Python 3.11 or later: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --no-deps -r requirements.lock -e .
	@# pip leaves an editable project uncompiled. Under PYTHONDONTWRITEBYTECODE, every start would compile it.
	@$(BIN)/python -m compileall -q services workers shared
	@touch $@
