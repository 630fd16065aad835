const RED = "#c62828";
const MOST_BINS = 21;

function heading(text) {
  return { text, textStyle: { fontSize: 14 } };
}

// One row of marks for each port, at the words that are wrong.
function drawMap(id, values) {
  const ports = [...new Set(values.map((value) => value.port))];
  chart("map" + id, {
    title: heading("Where the errors lie"),
    tooltip: { formatter: (mark) => values[mark.dataIndex].label },
    grid: { left: 16, right: 24, bottom: 40, containLabel: true },
    xAxis: {
      name: "word",
      nameLocation: "middle",
      nameGap: 28,
      min: 0,
      max: Math.max(1, ...values.map((value) => value.words - 1)),
      minInterval: 1,
    },
    yAxis: { type: "category", data: ports },
    series: [{
      type: "scatter",
      symbol: "rect",
      symbolSize: [6, 40],
      color: RED,
      data: values.map((value) => [value.word, ports.indexOf(value.port)]),
    }],
  });
}

function drawHistogram(id, errors) {
  const low = Math.min(...errors);
  const span = Math.max(...errors) - low;
  const whole = errors.every(Number.isInteger);
  const width = whole ? Math.ceil((span + 1) / MOST_BINS) : span / (MOST_BINS - 1) || 1;
  const counts = new Array(Math.floor(span / width) + 1).fill(0);
  errors.forEach((error) => counts[Math.floor((error - low) / width)]++);
  const edge = (bin) => String(Number((low + bin * width).toPrecision(4)));
  chart("histogram" + id, {
    title: heading("Sizes of the errors"),
    tooltip: {},
    grid: { left: 16, right: 24, bottom: 40, containLabel: true },
    xAxis: {
      type: "category",
      name: whole && width === 1 ? "got minus expected, in LSBs" : `got minus expected, in bins of ${Number(width.toPrecision(4))} LSB`,
      nameLocation: "middle",
      nameGap: 28,
      data: counts.map((count, bin) => edge(bin)),
    },
    yAxis: { minInterval: 1 },
    series: [{ type: "bar", name: "wrong values", color: RED, barMaxWidth: 60, data: counts }],
  });
}

data.forEach((values, id) => {
  const errors = values.map((value) => value.error).filter((error) => error !== undefined);
  if (values.length > 0) drawMap(id, values);
  if (errors.length > 0) drawHistogram(id, errors);
});
