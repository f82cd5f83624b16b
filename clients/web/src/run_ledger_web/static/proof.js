// A browser sends a host's cookies to all of its ports, but keeps storage apart. So every form that acts also
// carries this value, and another site on the same host cannot act with a cookie that it was sent.
addEventListener("formdata", ({ target, formData }) => {
  if (target.method !== "post") return;
  localStorage.proof ??= crypto.getRandomValues(new Uint32Array(8)).join("-");
  formData.set("proof", localStorage.proof);
}, { capture: true });
