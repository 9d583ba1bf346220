// Usage: node with-key.mjs URL. Prints the port of a loopback proxy that adds LORELOG_API_KEY to each request,
// since the conformance suite can't send a key. Everything else, Host and Origin included, passes unchanged.
import http from "node:http";

const target = new URL(process.argv[2]);
const proxy = http.createServer((request, response) => {
  const headers = { ...request.headers, authorization: `Bearer ${process.env.LORELOG_API_KEY}` };
  const options = { host: target.hostname, port: target.port, path: request.url, method: request.method, headers };
  request.pipe(http.request(options, (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))));
});
proxy.listen(0, "127.0.0.1", () => console.log(proxy.address().port));
