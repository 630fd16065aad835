// The registers of scale. hlscosim reads their offsets from the comment below, which has the form that Vitis writes.
`timescale 1 ns / 1 ps
module scale_control_s_axi (
    input clock, reset,
    output interrupt,
    input AWVALID, WVALID, BREADY, ARVALID, RREADY,
    output AWREADY, WREADY, ARREADY,
    output reg BVALID, RVALID,
    input [5:0] AWADDR, ARADDR,
    input [31:0] WDATA,
    output reg [31:0] RDATA,
    output reg ap_start,
    input ap_done, ap_idle,
    input [31:0] ap_return,
    output reg [63:0] x, y,
    output reg [15:0] gain,
    output reg [31:0] n
);
// Address Info
// 0x00 : Control signals
//        bit 0  - ap_start (Read/Write/COH)
//        bit 1  - ap_done (Read/COR)
//        bit 2  - ap_idle (Read)
// 0x04 : enables the interrupt
// 0x08 : enables it for ap_done
// 0x0c : its status, which writing 1 toggles
// 0x10 : Data signal of ap_return
//        bit 31~0 - ap_return[31:0] (Read)
// 0x18 : Data signal of x
//        bit 31~0 - x[31:0] (Read/Write)
// 0x1c : Data signal of x
//        bit 31~0 - x[63:32] (Read/Write)
// 0x24 : Data signal of y
//        bit 31~0 - y[31:0] (Read/Write)
// 0x28 : Data signal of y
//        bit 31~0 - y[63:32] (Read/Write)
// 0x30 : Data signal of gain
//        bit 15~0 - gain[15:0] (Read/Write)
// 0x38 : Data signal of n
//        bit 31~0 - n[31:0] (Read/Write)

  reg addressed, done, enabled, enabled_for_done, status;
  reg [5:0] address;

  assign AWREADY = !addressed && !BVALID;
  assign WREADY = addressed;
  assign ARREADY = !RVALID;
  assign interrupt = enabled && status;

  always @(posedge clock) begin
    if (AWVALID && AWREADY) {addressed, address} <= {1'b1, AWADDR};
    if (BVALID && BREADY) BVALID <= 0;
    if (WVALID && WREADY) begin
      {addressed, BVALID} <= 2'b01;
      case (address)
        6'h00: if (WDATA[0]) ap_start <= 1;
        6'h04: enabled <= WDATA[0];
        6'h08: enabled_for_done <= WDATA[0];
        6'h0c: status <= status ^ WDATA[0];
        6'h18: x[31:0] <= WDATA;
        6'h1c: x[63:32] <= WDATA;
        6'h24: y[31:0] <= WDATA;
        6'h28: y[63:32] <= WDATA;
        6'h30: gain <= WDATA[15:0];
        6'h38: n <= WDATA;
        default: ;
      endcase
    end
    if (RVALID && RREADY) RVALID <= 0;
    if (ARVALID && ARREADY) begin
      RVALID <= 1;
      RDATA <= ARADDR == 6'h10 ? ap_return : {29'd0, ap_idle, done, ap_start};
      if (ARADDR == 6'h00) done <= 0;
    end
    if (ap_done) {ap_start, done, status} <= {2'b01, status || enabled_for_done};
    if (reset) {addressed, done, enabled, enabled_for_done, status, ap_start, BVALID, RVALID} <= 0;
  end
endmodule
