; A kernel that calls a function and reads a table, a pointer and a global: every way of referring to an address.
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.file 1 "src" "program.hip"
.text
.type helper,@function
helper:
    .loc 1 3 5
    s_setpc_b64 s[30:31]
.size helper, .-helper

.globl main
.p2align 8
.type main,@function
main:
    .loc 1 10 2
    s_getpc_b64 s[4:5]
    s_add_u32 s4, s4, table@rel32@lo+12
    s_addc_u32 s5, s5, table@rel32@hi+20
    s_getpc_b64 s[6:7]
    s_add_u32 s6, s6, counter@gotpcrel32@lo+4
    s_addc_u32 s7, s7, counter@gotpcrel32@hi+12
    s_getpc_b64 s[8:9]
    s_add_u32 s8, s8, helper@rel32@lo+4
    s_addc_u32 s9, s9, helper@rel32@hi+12
.Lloop:
    .loc 1 12 7
    s_swappc_b64 s[30:31], s[8:9]
    s_cbranch_scc1 .Lloop
    .long 0xffffffff
    s_endpgm
.size main, .-main

.rodata
.p2align 6
.amdhsa_kernel main
    .amdhsa_kernarg_size 8
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_next_free_vgpr 4
    .amdhsa_next_free_sgpr 32
    .amdhsa_accum_offset 4
.end_amdhsa_kernel
.type table,@object
table:
    .long 10, 20, 30, 40
.size table, 16
greeting:
    .asciz "a \"quoted\" word"

.data
.p2align 3
pointer:
    .quad table + 4
.comm counter, 4, 4

.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.printf: ['1:1:4:a;b // %d "größe" #x\n']
amdhsa.kernels:
  - .name: main     ; comments of both kinds
    .symbol: main.kd  # are allowed here
    .args:
      - {.name: out, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 38
    .vgpr_count: 4
    .max_flat_workgroup_size: 256
...
.end_amdgpu_metadata
