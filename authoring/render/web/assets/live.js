{
  const loaded = performance.getEntriesByType('navigation')[0]?.serverTiming?.[0]?.description;
  let version = loaded && `page;desc=${loaded}`;
  const watch = async () => {
    try {
      const present = (await fetch(location.pathname, {method: 'HEAD'})).headers.get('Server-Timing');
      version ??= present;
      if (present && present !== version) return location.reload();
    } catch { /* the server may come back */ }
    setTimeout(watch, 200);
  };
  watch();
}
