// A player who uses the API directly, to set scenes and to see what a page has done.

import assert from "node:assert/strict";

export class Player {
  constructor(url, { id, name, token }) {
    Object.assign(this, { url, id, name, token });
  }

  static async register(url, name) {
    return new Player(url, await new Player(url, {}).call("POST", "players", { name }));
  }

  async call(method, path, body) {
    const headers = this.token ? { Authorization: `Bearer ${this.token}` } : {};
    const response = await fetch(`${this.url}/v1/${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert.ok(response.ok, `${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  view(id) {
    return this.call("GET", `games/${id}`);
  }

  act(id, action) {
    return this.call("POST", `games/${id}/actions`, action);
  }

  async events(id, type) {
    const { events } = await this.call("GET", `games/${id}/events`);
    return events.filter((event) => event.type === type);
  }
}
