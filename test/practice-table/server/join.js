import { once } from "node:events";
import express from "express";
import { escapeHTML } from "../common/utils.js";

function joinPage(users, typedName, problem = "") {
  const options = users.map(({ _id, name }) => `<option value="${_id}">${escapeHTML(name)}</option>`).join("");
  const who = typedName ? '<input name="username">' : `<select name="userid"><option></option>${options}</select>`;
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>Join the practice table</title><link rel="icon" href="data:,"></head>
<body>
  <form method="post">
    <label>User ${who}</label>
    <label>Password <input type="password" name="password"></label>
    <button type="submit" name="join">Join</button>
  </form>
  <p role="alert">${problem}</p>
</body>
</html>`;
}

/**
 * A join page with the field names of Foundry's, on a loopback port of its own, which leads to a running table.
 * `typedName` asks for a name in place of the list of users, as late builds of v14 are reported to.
 */
export async function startJoinPage(table, { typedName = false, passwords = {} } = {}) {
  const { users } = table.world;
  const app = express().use(express.urlencoded());
  app.get("/join", (request, response) => response.send(joinPage(users, typedName)));
  app.post("/join", ({ body }, response) => {
    const user = users.find(({ _id, name }) => (typedName ? name === body.username : _id === body.userid));
    if (!user || body.password !== (passwords[user.name] ?? ""))
      return response.send(joinPage(users, typedName, "Wrong user or password."));
    response.redirect(`${table.url}/game?${new URLSearchParams({ user: user.name })}`);
  });
  const server = app.listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
