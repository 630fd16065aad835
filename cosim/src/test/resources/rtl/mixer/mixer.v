// See mixer.cpp. fault.dat chooses a fault: 1 drops TLAST, 2 waits for a fifth input, 3 withdraws TVALID.
module mixer (
    input ap_clk, ap_rst_n, ap_start,
    output ap_done, ap_idle, ap_ready,
    input [15:0] in_r_TDATA, input [1:0] in_r_TKEEP, in_r_TSTRB, input in_r_TLAST, in_r_TVALID, output in_r_TREADY,
    output reg [15:0] out_r_TDATA, output reg [1:0] out_r_TKEEP, out_r_TSTRB, output reg out_r_TLAST,
    output out_r_TVALID, input out_r_TREADY,
    input [8:0] taps_dout, input taps_empty_n, output taps_read,
    output [8:0] echo_din, input echo_full_n, output echo_write,
    output [1:0] table_r_address0, output table_r_ce0, table_r_we0, output [11:0] table_r_d0, input [11:0] table_r_q0,
    input [69:0] key, output [69:0] ap_return,
    input [15:0] total_i, output reg [15:0] total_o, output total_o_ap_vld
);
  localparam IDLE = 0, TAP = 1, TAKE = 2, SEND = 3, ECHO = 4, DONE = 5;
  reg [2:0] state;
  reg [1:0] i;
  reg [8:0] tap;
  reg [7:0] calls = 0;
  reg [7:0] fault[0:0];
  initial $readmemh("./fault.dat", fault);

  assign ap_idle = state == IDLE;
  assign {ap_done, ap_ready, total_o_ap_vld} = {3{state == DONE}};
  assign ap_return = ~key;
  assign taps_read = state == TAP && taps_empty_n;
  assign in_r_TREADY = state == TAKE;
  assign out_r_TVALID = state == SEND;
  assign echo_write = state == ECHO && echo_full_n;
  assign echo_din = ~tap;
  assign table_r_address0 = i;
  assign table_r_ce0 = taps_read || echo_write;
  assign table_r_we0 = echo_write;
  assign table_r_d0 = tap;

  always @(posedge ap_clk)
    if (!ap_rst_n) state <= IDLE;
    else
      case (state)
        IDLE: if (ap_start) {state, i, total_o} <= {3'd1, 2'd0, total_i};
        TAP: if (taps_read) {state, tap, total_o} <= {3'd2, taps_dout, total_o + {7'd0, taps_dout}};
        TAKE:
        if (in_r_TVALID) begin
          out_r_TDATA <= in_r_TDATA + table_r_q0 + calls;
          {out_r_TKEEP, out_r_TSTRB, out_r_TLAST} <= {in_r_TKEEP, in_r_TSTRB, in_r_TLAST && fault[0] != 1};
          state <= SEND;
        end
        SEND: if (out_r_TREADY || fault[0] == 3) state <= ECHO;
        ECHO: if (echo_write) {state, i} <= {i == 3 && fault[0] != 2 ? 3'd5 : 3'd1, i + 2'd1};
        DONE: {state, calls} <= {3'd0, calls + 8'd1};
      endcase
endmodule
