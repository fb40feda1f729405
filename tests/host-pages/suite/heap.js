async function snapshotOf(session) {
  let text = '';
  const gather = ({ chunk }) => {
    text += chunk;
  };
  session.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', gather);
  return JSON.parse(text);
}

/**
 * The bytes of live JavaScript data. Code is left out, because it grows as the engine optimises. So is
 * a WeakMap's own table, whose size follows the time between collections. What it holds is counted.
 */
export async function heapBytes(session) {
  const { snapshot, nodes, edges, strings } = await snapshotOf(session);
  const {
    node_fields: nodeFields,
    edge_fields: edgeFields,
    node_types,
    edge_types,
  } = snapshot.meta;
  const ofNode = (start, field) => nodes[start + nodeFields.indexOf(field)];
  const ofEdge = (start, field) => edges[start + edgeFields.indexOf(field)];
  let bytes = 0;
  for (let node = 0, edge = 0; node < nodes.length; node += nodeFields.length) {
    const type = node_types[0][ofNode(node, 'type')];
    const isWeakMap = type === 'object' && strings[ofNode(node, 'name')] === 'WeakMap';
    if (type !== 'code' && type !== 'native') bytes += ofNode(node, 'self_size');
    for (let left = ofNode(node, 'edge_count'); left; left--, edge += edgeFields.length) {
      const isInternal = isWeakMap && edge_types[0][ofEdge(edge, 'type')] === 'internal';
      if (isInternal && strings[ofEdge(edge, 'name_or_index')] === 'table')
        bytes -= ofNode(ofEdge(edge, 'to_node'), 'self_size');
    }
  }
  return bytes;
}
