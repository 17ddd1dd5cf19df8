const depth = (n) => (n === 0 ? 0 : 1 + depth(n - 1));
const hoard = [];
const lines = require("readline").createInterface({ input: process.stdin });
lines.on("line", (mode) => {
  if (mode === "wrong") console.log("no");
  while (mode === "loop");
  if (mode === "crash") hoard[1].size; // HERE
  for (let i = 0; mode === "hoard" && i < 160; i++) hoard.push(new Array(1 << 17).fill(0.5));
  if (mode === "huge") new Uint8Array(2 ** 31).fill(1);
  if (mode === "deep") depth(200000);
  if (mode === "endless") depth(-1);
  for (let i = 0; mode === "fits" && i < 60; i++) hoard.push(new Array(1 << 17).fill(0.5));
  console.log("č");
});
