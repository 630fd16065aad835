// A point without any error has an infinite SQNR, and is drawn a bit's worth above the best of the others.
const finite = [...data.points, ...data.front, ...data.cells].map((point) => Number(point.sqnr)).filter(Number.isFinite);
const highest = finite.length ? Math.max(...finite) : 0;
const lowest = finite.length ? Math.min(...finite) : 0;
const isExact = (point) => point.sqnr === "Infinity";
const height = (point) => (isExact(point) ? highest + 6 : Math.max(lowest, Number(point.sqnr)));
const decibels = (point) => (isExact(point) ? "exact" : Number(point.sqnr).toFixed(1) + " dB");
const dot = (point) => ({ value: [point.cost, height(point)], point });

const tooltip = {
  confine: true,
  formatter: ({ data: { point } }) =>
    point ? `${point.flags.replaceAll(" -", "\n-")}\n${decibels(point)}, about ${point.cost} ${data.cost}` : "",
};
const title = (text) => ({ text, left: "center", textStyle: { fontSize: 14 } });
const axis = (name, nameGap) => ({ name, nameLocation: "middle", nameGap });

const dots = (name, color, wanted) => ({
  name,
  color,
  type: "scatter",
  symbolSize: 6,
  data: data.points.filter(wanted).map(dot),
});
const series = [
  dots("overflowed", "#e8a09a", (point) => point.overflowed),
  dots("not proved safe", "#a9b2bf", (point) => !point.overflowed && !point.safe),
  dots("proved safe", "#4c9bd6", (point) => !point.overflowed && point.safe),
  {
    name: "front",
    color: "#1c2430",
    type: "line",
    step: "end",
    data: data.front.map(dot),
    markLine: {
      silent: true,
      symbol: "none",
      label: { formatter: "goal", position: "insideEndTop" },
      data: "goal" in data ? [{ yAxis: data.goal }] : [],
    },
  },
  { name: "cheapest", color: "#1a7f37", type: "scatter", symbol: "diamond", symbolSize: 18, z: 5, data: data.choice.map(dot) },
].filter((each) => each.data.length);

chart("front", {
  title: title("Error against cost"),
  tooltip,
  legend: { bottom: 0, itemWidth: 14 },
  grid: { left: 56, right: 28, top: 36, bottom: 76 },
  xAxis: { ...axis(data.cost + " (estimate)", 28), scale: true, splitNumber: 4 },
  yAxis: { ...axis("SQNR, dB", 38), scale: true },
  series,
});

const FRAME = { borderColor: "#c62828", borderWidth: 1 };
chart("heat", {
  title: title("SQNR, dB"),
  tooltip,
  grid: { left: 36, right: 72, top: 36, bottom: 56, containLabel: true },
  xAxis: { ...axis(data.x.name, 28), type: "category", data: data.x.values },
  yAxis: { name: data.y.name, nameGap: 8, type: "category", data: data.y.values },
  visualMap: {
    min: Math.floor(lowest),
    max: Math.ceil(Math.max(lowest + 1, ...data.cells.map(height))),
    calculable: true,
    right: 0,
    top: "middle",
    inRange: { color: ["#fdf6e3", "#9fd3c7", "#3a8fb7", "#24407a"] },
  },
  series: {
    type: "heatmap",
    label: {
      show: data.x.values.length <= 18 && data.y.values.length <= 24,
      fontSize: 10,
      formatter: ({ data: { point } }) => (isExact(point) ? "∞" : height(point).toFixed(0)),
    },
    data: data.cells.map((point, i) => ({
      value: [...data.places[i], height(point)],
      point,
      itemStyle: point.overflowed ? FRAME : {},
    })),
  },
});
