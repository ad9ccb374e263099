.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
.macro move to, from=0
    v_mov_b32 v[\to], \from   ; the default is an inline constant
.endm
.macro count_down register:req
again\@:
    s_sub_u32 \register, \register, 1
    s_cbranch_scc0 again\@
.endm
.macro words first, rest:vararg
    .long \first
    .ifnb \rest
        words \rest
    .endif
.endm
.macro sum width, operands:vararg
    v_add_f\width\()_e32 \operands
.endm
.macro until_two n
    .if \n == 2
        .exitm
    .endif
    s_nop \n
    until_two (\n + 1)
.endm
.macro define name, value
    .macro \name
        s_movk_i32 s0, \value
    .endm
.endm

move 1
move 2 s3
move from=1.0, to=1 + 2
move 4, "-1"
count_down s4
count_down s5
sum 32, v0, v1, v2
until_two 0
define seven, 7
seven
.purgem seven

index = 0
.rept 3
    .rept 2
        v_mov_b32 v[index], index * 16
        .set index, index + 1
    .endr
.endr
.irp register, s0, s1, vcc_lo
    s_mov_b32 \register, 0
.endr
.irpc digit, 135
    s_sleep \digit
.endr
.rept 0
    not even an instruction
.endr

.altmacro
.macro clear number
    v_mov_b32 v\number, 0
.endm
clear %index + 4
.noaltmacro

.rodata
words 1, 2, 3

; bytes .text 8002027e 0302047e f202067e c102087e 04818480 feff84bf 05818580 feff84bf 01050002 000080bf 010080bf
; bytes .text 070000b0 8002007e 9002027e a002047e b002067e c002087e ff020a7e 50000000 800080be 800081be 8000eabe
; bytes .text 01008ebf 03008ebf 05008ebf 8002147e
; bytes .rodata 01000000 02000000 03000000
