// Loaded into wrangler's processes: lists every connection, and stops any that would leave the machine.
const { appendFileSync } = require("node:fs");
const { Socket } = require("node:net");

Socket.prototype.connect = new Proxy(Reflect.get(Socket.prototype, "connect"), {
  apply(connect, socket, args) {
    const [{ host, port }] = args.flat();
    appendFileSync(process.env.CONNECTIONS_FILE, `${host}:${port}\n`);
    if (host !== "127.0.0.1") throw new Error(`${host} is not on loopback`);
    return Reflect.apply(connect, socket, args);
  },
});
