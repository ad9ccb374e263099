	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	program_0
	.globl	program_0
	.p2align	8
	.type	program_0,@function
program_0:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_mad_u32_u24 v1, v0, 3, 8
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v1, 1, v1
	s_mov_b64 s[12:13], -1
	s_waitcnt lgkmcnt(0)
	global_load_ushort v2, v1, s[4:5] offset:2048
	s_load_dword s14, s[4:5], 0xc8
	v_add_u32_e32 v1, 40, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v1, 1, v1
	global_load_ushort v1, v1, s[4:5] offset:2048
	s_waitcnt lgkmcnt(0)
	s_and_b32 s15, s14, 3
	s_mov_b64 s[8:9], 0
	s_mov_b64 s[2:3], 0
	s_cmp_lt_i32 s15, 2
	s_mov_b64 s[10:11], 0
	s_waitcnt vmcnt(1)
	v_floor_f16_e32 v2, v2
	s_cbranch_scc1 .LBB0_2
	s_cmp_lg_u32 s15, 2
	s_mov_b64 s[12:13], 0
	s_mov_b64 s[2:3], -1
	s_cselect_b64 s[10:11], -1, 0
.LBB0_2:
	s_waitcnt vmcnt(0)
	v_cmp_o_f16_e64 s[0:1], v2, v1
	v_max_f16_e32 v1, v2, v1
	s_andn2_b64 vcc, exec, s[12:13]
	v_mov_b32_e32 v2, 0x7e00
	s_cbranch_vccnz .LBB0_4
	s_cmp_lg_u32 s15, 0
	s_mov_b64 s[8:9], -1
	s_cselect_b64 s[10:11], -1, 0
.LBB0_4:
	s_andn2_b64 vcc, exec, s[10:11]
	v_cndmask_b32_e64 v2, v2, v1, s[0:1]
	s_cbranch_vccnz .LBB0_6
	v_mul_f16_e32 v1, v2, v2
	v_add_f16_e32 v1, v2, v1
	v_mul_f16_e32 v1, v2, v1
	s_mov_b64 s[2:3], 0
	s_mov_b64 s[8:9], 0
	s_branch .LBB0_7
.LBB0_6:
.LBB0_7:
	s_andn2_b64 vcc, exec, s[8:9]
	s_mov_b32 s0, s14
	s_cbranch_vccnz .LBB0_9
	s_load_dword s0, s[4:5], 0xb0
	s_mov_b64 s[2:3], -1
	s_waitcnt lgkmcnt(0)
	s_lshl_b32 s0, s0, 17
	s_and_b32 s0, s0, 0x7ffe0000
	s_add_i32 s0, s0, s14
.LBB0_9:
	s_andn2_b64 vcc, exec, s[2:3]
	s_cbranch_vccnz .LBB0_11
	s_load_dword s1, s[4:5], 0x154
	s_load_dword s2, s[4:5], 0x100
	v_mov_b32_e32 v1, v2
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s1, 0xffffff
	s_and_b32 s2, s2, 0xffffff
	s_mul_i32 s2, s2, s1
	s_lshl1_add_u32 s14, s0, s2
.LBB0_11:
	s_mul_hi_u32 s0, s14, 0x24924925
	s_sub_i32 s1, s14, s0
	s_lshr_b32 s1, s1, 1
	s_add_i32 s1, s1, s0
	s_lshr_b32 s0, s1, 2
	s_mul_i32 s0, s0, 7
	s_sub_i32 s0, s14, s0
	s_cmp_eq_u32 s0, 0
	s_cbranch_scc1 .LBB0_14
	s_load_dword s1, s[4:5], 0x7c
	s_load_dword s2, s[4:5], 0x10c
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s1
	v_sub_u32_e64 v3, s2, v2 clamp
	v_mov_b32_e32 v2, s14
.LBB0_13:
	v_add_f16_e32 v4, 0x1f1c, v1
	s_add_i32 s0, s0, -1
	v_sub_f16_e32 v1, v1, v4
	s_cmp_eq_u32 s0, 0
	v_sub_u32_e32 v2, v2, v3
	s_cbranch_scc0 .LBB0_13
	s_branch .LBB0_15
.LBB0_14:
	v_mov_b32_e32 v2, s14
.LBB0_15:
	v_mov_b32_e32 v3, 0x3a80
	v_cmp_o_f16_e32 vcc, v1, v1
	v_lshlrev_b32_e32 v0, 1, v0
	v_cndmask_b32_e32 v1, v3, v1, vcc
	v_mov_b32_e32 v3, s7
	v_add_co_u32_e32 v4, vcc, s6, v0
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	global_store_short v0, v1, s[6:7]
	v_add_co_u32_e32 v0, vcc, v4, v0
	v_addc_co_u32_e32 v1, vcc, 0, v3, vcc
	global_store_dword v[0:1], v2, off offset:160
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_0
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 5
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	program_0, .Lfunc_end0-program_0
	.set program_0.num_vgpr, 5
	.set program_0.num_agpr, 0
	.set program_0.numbered_sgpr, 16
	.set program_0.num_named_barrier, 0
	.set program_0.private_seg_size, 0
	.set program_0.uses_vcc, 1
	.set program_0.uses_flat_scratch, 0
	.set program_0.has_dyn_sized_stack, 0
	.set program_0.has_recursion, 0
	.set program_0.has_indirect_call, 0
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .actual_access:  read_only
        .address_space:  generic
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  generic
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_0
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         program_0.kd
    .uses_dynamic_stack: false
    .vgpr_count:     5
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
