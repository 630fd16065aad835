// Checks a behavioural A + B against exported images. Put your own design in the place of the task `add`.
//
//   $ hlscosim export vmac -o images --format memh --arg op=sum --arg reduce=false
//   $ verilator --binary -Iimages sum_testbench.v && (cd images && ../obj_dir/Vsum_testbench)
module sum_testbench;
  `include "vectors.vh"
  localparam PART_BITS = 16;
  localparam LANES = WORD_BITS_mem / (2 * PART_BITS);

  reg [FIELD_BITS-1:0] fields[0:CASES*COLUMNS-1];
  reg [WORD_BITS_mem-1:0] mem[0:MAX_WORDS_mem-1];
  reg [WORD_BITS_mem-1:0] expected[0:MAX_WORDS_mem-1];
  integer c;

  function automatic [FIELD_BITS-1:0] field(input integer column);
    field = fields[c*COLUMNS+column];
  endfunction

  // The first word of a row.
  function automatic integer start(input integer address, input integer stride, input integer row);
    start = field(address) / LANES + row * ($signed(field(stride)) >>> $clog2(LANES));
  endfunction

  function automatic [PART_BITS-1:0] saturated(input [PART_BITS-1:0] a, input [PART_BITS-1:0] b);
    reg [PART_BITS:0] sum = {a[PART_BITS-1], a} + {b[PART_BITS-1], b};
    saturated = sum[PART_BITS] == sum[PART_BITS-1] ? sum[PART_BITS-1:0] : {sum[PART_BITS], {(PART_BITS - 1) {~sum[PART_BITS]}}};
  endfunction

  task automatic add;
    reg [WORD_BITS_mem-1:0] a, b, y;
    for (integer row = 0; row < field(ARG_n_rows); row++) begin
      for (integer t = 0; t * LANES < field(ARG_n_cols); t++) begin
        a = mem[start(ARG_a_addr, ARG_a_rs, row)+t];
        b = mem[start(ARG_b_addr, ARG_b_rs, row)+t];
        y = 0;
        for (integer i = 0; i < 2 * LANES && t * LANES + i / 2 < field(ARG_n_cols); i++) begin
          y[i*PART_BITS+:PART_BITS] = saturated(a[i*PART_BITS+:PART_BITS], b[i*PART_BITS+:PART_BITS]);
        end
        mem[start(ARG_y_addr, ARG_y_rs, row)+t] = y;
      end
    end
  endtask

  initial begin
    $readmemh("args.memh", fields);
    for (c = 0; c < CASES; c++) begin
      if (field(WORDS_mem) != 0) begin
        $readmemh($sformatf("case%0d.mem.before.memh", c), mem, 0, field(WORDS_mem) - 1);
        $readmemh($sformatf("case%0d.mem.after.memh", c), expected, 0, field(WORDS_mem) - 1);
      end
      add();
      for (integer word = 0; word < field(WORDS_mem); word++) begin
        if (mem[word] !== expected[word]) $fatal(1, "FAIL case %0d word %0d: expected %h, got %h", c, word, expected[word], mem[word]);
      end
    end
    $display("PASS: %0d cases", CASES);
    $finish;
  end
endmodule
