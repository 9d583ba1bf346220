"""The production overlay as processes: what Kubernetes would do with it, on one machine."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from lorelog.config.settings import Settings
from lorelog.stores.embeddings.files import fetch_model
from tests.deploy.pods import LORELOG, Pod
from tests.deploy.servers import output
from tests.deploy.service import Service
from tests.deploy.stores import SCRIPTS, pgbouncer, psql, stores

LOGINS = {"owner": "lorelog_owner"} | {
    name: f"lorelog_{name}_login" for name in ("write", "query", "mcp", "worker", "operator")
}
PASSWORDS = {f"{name.upper()}_PASSWORD": f"word-of-{name}" for name in LOGINS}


def secrets_for(address, ledger):
    """The Secrets that docs/operating/deployment.md asks for. Only the owner goes to Postgres directly."""
    return {
        "lorelog-database": {
            name: f"postgresql://{login}:word-of-{name}@{address}:{5432 if name == 'owner' else 6432}/lorelog"
            for name, login in LOGINS.items()
        },
        "lorelog-redis": {"LORELOG_REDIS_URL": f"redis://:word-of-redis@{address}:6379"},
        "lorelog-qdrant": {"LORELOG_QDRANT_URL": f"http://{address}:6333", "LORELOG_QDRANT_API_KEY": "a-key"},
        "lorelog-ledger": {"LORELOG_LEDGER_URL": str(ledger)},
        "lorelog-operator": {"LORELOG_OPERATOR_KEY": "0123456789abcdef" * 3},
    }


class Shape:
    def __init__(self, manifests, home):
        self.manifests, self.home = manifests, home
        self.services = {each["metadata"]["name"]: Service(each) for each in manifests.every("Service")}
        self._pods = []

    @asynccontextmanager
    async def running(self):
        fetch_model(Settings().embedding_model)
        async with AsyncExitStack() as stack:
            self.stores = stack.enter_context(stores(self.home, PASSWORDS, "word-of-redis"))
            self.secrets = secrets_for(self.stores, self.home / "ledger")
            job = self.manifests.workloads["migrate"]
            output(LORELOG, *job.container["args"], env=job.environment(self.secrets))
            psql("--file", SCRIPTS / "logins.sql", self.secrets["lorelog-database"]["owner"], **PASSWORDS)
            by_login = {login: f"word-of-{name}" for name, login in LOGINS.items()}
            self.pgbouncer = stack.enter_context(pgbouncer(self.home, self.stores, by_login))
            for service in self.services.values():
                await stack.enter_async_context(service.listening())
            stack.callback(lambda: [pod.kill() for pod in self._pods])
            await asyncio.gather(*(self.start(name) for name in self._wanted()))
            yield self

    def pods(self, name):
        return [pod for pod in self._pods if pod.component == name and pod.child.running]

    async def start(self, name):
        names = {name: service.address for name, service in self.services.items()}
        pod = Pod(self.manifests.workloads[name], self.home, self.secrets, names)
        self._pods.append(pod)
        pod.child.start()
        await asyncio.to_thread(pod.child.wait_ready)
        for service in self._services_of(pod):
            service.pods.append(pod)

    async def stop(self, pod):
        """As the kubelet does, in no more than the grace period. Its Service hears of it a second late."""
        hook = pod.workload.container.get("lifecycle", {}).get("preStop")
        loop = asyncio.get_running_loop()
        loop.call_later(1, self._withdraw, pod)
        async with asyncio.timeout(pod.workload.pod["terminationGracePeriodSeconds"]):
            await asyncio.sleep(hook["sleep"]["seconds"] if hook else 0)
            pod.child.process.send_signal(pod.child.stop_signal)
            return await asyncio.to_thread(pod.child.process.wait)

    async def kill(self, pod):
        pod.kill()
        await asyncio.sleep(0.2)
        self._withdraw(pod)

    def _withdraw(self, pod):
        for service in self._services_of(pod):
            service.pods.remove(pod)

    def _services_of(self, pod):
        return [
            each for each in self.services.values() if each.selector.items() <= pod.workload.labels.items()
        ]

    def _wanted(self):
        scalers = self.manifests.every("HorizontalPodAutoscaler")
        least = {each["spec"]["scaleTargetRef"]["name"]: each["spec"]["minReplicas"] for each in scalers}
        for deployment in self.manifests.every("Deployment"):
            name = deployment["metadata"]["name"]
            yield from [name.removeprefix("lorelog-")] * (deployment["spec"].get("replicas") or least[name])
