// Under `serve`, the playable page loads itself again when the game has changed, and says when it is out of date.
{
  const loaded = performance.getEntriesByType('navigation')[0]?.serverTiming?.[0]?.description;
  let version = loaded && `page;desc=${loaded}`;
  const sign = h('div', {id: 'stale', role: 'alert', lang: 'en', dir: 'ltr', hidden: true, style: 'padding: .5rem 1rem; background: #ffe2a8; color: #3d2600'});
  const say = reason => {
    sign.hidden = !reason;
    if (sign.textContent !== reason) sign.textContent = reason;
  };
  const watch = async () => {
    try {
      const [present, isBehind] = (await fetch(location.pathname, {method: 'HEAD'})).headers.get('Server-Timing').split(', ');
      version ??= present;
      if (present !== version) return location.reload();
      say(isBehind ? 'This page is out of date: the last save has errors, which the report shows.' : '');
    } catch {
      say('This page may be out of date: storydeck serve has stopped.');
    }
    setTimeout(watch, 200);
  };
  document.body.prepend(sign);
  watch();
}
