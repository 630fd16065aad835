const STEP = "#3b6fb6";
const BUS = "#d9730d";

function lanesOf(onBus) {
  return [...new Set(data.bars.filter((bar) => bar.onBus === onBus).map((bar) => bar.lane))];
}

// A gap parts two runs that touch, and a single beat stays visible at any zoom.
function drawBar(params, api) {
  const [left, middle] = api.coord([api.value(0), api.value(2)]);
  const [right] = api.coord([api.value(1), api.value(2)]);
  const height = api.size([0, 1])[1] * 0.6;
  return {
    type: "rect",
    shape: { x: left, y: middle - height / 2, width: Math.max(1, right - left - 1), height },
    style: { fill: data.bars[params.dataIndex].onBus ? BUS : STEP },
  };
}

function describe(bar) {
  return `${bar.lane}${bar.detail}: cycles ${bar.start}..${bar.end - 1}`;
}

if (data.bars.length > 0) {
  const lanes = [...lanesOf(false), ...lanesOf(true)];
  chart("timeline", {
    tooltip: { formatter: (mark) => describe(data.bars[mark.dataIndex]) },
    grid: { left: 16, right: 32, top: 8, bottom: 64, containLabel: true },
    dataZoom: [{ type: "slider", filterMode: "none", showDataShadow: false, height: 18, bottom: 8 }],
    xAxis: { name: "cycle", nameLocation: "middle", nameGap: 24, min: 0, max: data.end, minInterval: 1 },
    yAxis: { type: "category", inverse: true, data: lanes, axisLabel: { interval: 0 } },
    series: [{
      type: "custom",
      clip: true,
      progressive: 0,
      renderItem: drawBar,
      encode: { x: [0, 1], y: 2 },
      data: data.bars.map((bar) => [bar.start, bar.end, lanes.indexOf(bar.lane)]),
    }],
  });
}
