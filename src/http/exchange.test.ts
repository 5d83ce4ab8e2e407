import { expect, test } from "vitest";
import { loopbackServer } from "../../testing/loopback-server.js";
import { exchange } from "./exchange.js";

test("https:// for a plain server is explained, and counts as never having reached it", async () => {
  const url = new URL((await loopbackServer(() => [])).replace("http:", "https:"));
  await expect(exchange({ url, method: "GET", headers: {} }, { largestMegabytes: 1 })).rejects.toMatchObject({
    message: expect.stringContaining("try http://"),
    reached: false,
  });
});
