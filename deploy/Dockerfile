# From the repository's root: docker build -f deploy/Dockerfile -t lorelog:0.2.0 .
ARG BASE=docker.io/library/python:3.11.14-slim-bookworm

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_ROOT_USER_ACTION=ignore
WORKDIR /source

# Dependencies first, so that a change of code reuses their layer. As a constraint, the lock file pins every
# version without bringing in the test tools. Two large packages are left out that only `lorelog up` uses.
COPY pyproject.toml requirements.lock ./
RUN python -m venv --without-pip /opt/lorelog \
    && python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" \
        | grep -vE '^(py-rattler|qdrant-edge-py)' > needed.txt \
    && python -m pip --python /opt/lorelog install --quiet -r needed.txt -c requirements.lock

COPY . .
RUN python -m pip --python /opt/lorelog install --quiet --no-deps .

# Hub names, separated by spaces. `lorelog reindex` needs an image with both the old model and the new.
ARG MODELS=Xenova/all-MiniLM-L6-v2
RUN XDG_CACHE_HOME=/opt/lorelog/cache HF_HOME=/tmp/hub /opt/lorelog/bin/python -c \
    "import sys; from lorelog.stores.embeddings.files import fetch_model; [fetch_model(name) for name in sys.argv[1:]]" ${MODELS}

FROM ${BASE}
COPY --from=build /opt/lorelog /opt/lorelog
# A new volume takes its owner from the folder that it is mounted on.
RUN install -d -o 10001 -g 10001 /var/lib/lorelog
ENV PATH=/opt/lorelog/bin:${PATH} XDG_CACHE_HOME=/opt/lorelog/cache HOME=/tmp HF_HUB_OFFLINE=1 LORELOG_HOST=0.0.0.0
USER 10001:10001
EXPOSE 8420 8421
ENTRYPOINT ["lorelog"]
CMD ["serve", "all"]
