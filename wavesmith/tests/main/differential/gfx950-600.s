	.amdgcn_target "amdgcn-amd-amdhsa--gfx950"
	.amdhsa_code_object_version 6
	.text
	.protected	program_600
	.globl	program_600
	.p2align	8
	.type	program_600,@function
program_600:
	v_add_u32_e32 v2, 7, v0
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v5, 2, v2
	v_add_u32_e32 v2, 0x42, v0
	v_and_b32_e32 v2, 0x1ff, v2
	s_load_dwordx4 s[0:3], s[0:1], 0x0
	v_lshlrev_b32_e32 v6, 2, v2
	v_add_u32_e32 v2, 50, v0
	v_and_b32_e32 v2, 0x1ff, v2
	v_add_u32_e32 v1, 20, v0
	v_lshlrev_b32_e32 v7, 2, v2
	v_add_u32_e32 v2, 0x44, v0
	v_and_b32_e32 v1, 0x1ff, v1
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v1, 2, v1
	v_lshlrev_b32_e32 v8, 2, v2
	v_add_u32_e32 v2, 47, v0
	v_mov_b32_e32 v4, 3
	v_lshlrev_b32_sdwa v9, v4, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	s_waitcnt lgkmcnt(0)
	global_load_dword v10, v1, s[0:1]
	global_load_dword v11, v5, s[0:1]
	global_load_dword v12, v7, s[0:1]
	global_load_dword v13, v8, s[0:1]
	global_load_dwordx2 v[2:3], v9, s[0:1]
	global_load_dword v14, v6, s[0:1]
	s_load_dword s4, s[0:1], 0xf0
	s_mov_b32 s5, 0x5040100
	s_waitcnt lgkmcnt(0)
	s_mul_hi_u32 s6, s4, 0x24924925
	s_sub_i32 s7, s4, s6
	s_lshr_b32 s7, s7, 1
	s_add_i32 s7, s7, s6
	s_lshr_b32 s6, s7, 2
	s_mul_i32 s6, s6, 7
	s_sub_i32 s4, s4, s6
	s_cmp_eq_u32 s4, 0
	s_waitcnt vmcnt(4)
	v_pk_mul_lo_u16 v1, v11, v10
	s_waitcnt vmcnt(3)
	v_lshrrev_b32_e32 v5, 16, v12
	s_waitcnt vmcnt(2)
	v_lshrrev_b32_e32 v6, 16, v13
	s_waitcnt vmcnt(1)
	v_lshrrev_b64 v[2:3], 13, v[2:3]
	s_waitcnt vmcnt(0)
	v_cmp_lt_u16_e32 vcc, v1, v14
	v_ffbh_u32_e32 v2, v2
	v_ffbh_u32_e32 v3, v3
	v_cndmask_b32_e32 v7, v13, v12, vcc
	v_cmp_lt_u16_sdwa vcc, v1, v14 src0_sel:WORD_1 src1_sel:WORD_1
	v_add_u32_e64 v2, v2, 32 clamp
	v_min3_u32 v2, v2, v3, 64
	v_cndmask_b32_e32 v1, v6, v5, vcc
	v_perm_b32 v1, v1, v7, s5
	v_mov_b32_e32 v3, 0
	s_cbranch_scc1 .LBB0_4
	v_add_u32_e32 v5, 0x72, v0
	v_lshlrev_b32_sdwa v4, v4, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_mov_b32_e32 v5, v3
	v_lshl_add_u64 v[4:5], s[0:1], 0, v[4:5]
	v_add_co_u32_e32 v4, vcc, 0x1000, v4
	s_nop 1
	v_addc_co_u32_e32 v5, vcc, 0, v5, vcc
	global_load_dwordx2 v[6:7], v[4:5], off offset:2048
	v_add_u32_e32 v4, 46, v0
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_dword v8, v4, s[0:1]
	v_ffbh_u32_e32 v4, 0
	v_min_u32_e32 v9, 32, v4
	v_lshlrev_b64 v[4:5], v9, v[2:3]
	v_min_u32_e32 v4, 1, v4
	v_or_b32_e32 v4, v5, v4
	v_cvt_f32_u32_e32 v5, v4
	v_sub_u32_e32 v9, 32, v9
	v_mov_b32_e32 v4, 0
	v_ldexp_f32 v10, v5, v9
	v_mov_b32_e32 v5, 0
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[6:7], v[10:11], v[6:7] op_sel_hi:[0,1]
	v_pk_add_f32 v[6:7], v[10:11], v[6:7] op_sel_hi:[0,1]
.LBB0_2:
	s_add_i32 s4, s4, -1
	s_cmp_eq_u32 s4, 0
	v_pk_add_f32 v[4:5], v[4:5], v[6:7]
	s_cbranch_scc0 .LBB0_2
	s_waitcnt vmcnt(0)
	v_pk_max_u16 v1, v8, v1
	s_branch .LBB0_5
.LBB0_4:
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, v3
.LBB0_5:
	v_lshlrev_b32_e32 v6, 2, v0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v0, 0x3f500000
	v_cmp_o_f32_e32 vcc, v5, v5
	v_lshl_add_u64 v[8:9], s[2:3], 0, v[6:7]
	global_store_dword v6, v1, s[2:3]
	v_cndmask_b32_e32 v1, v0, v5, vcc
	v_cmp_o_f32_e32 vcc, v4, v4
	s_nop 1
	v_cndmask_b32_e32 v0, v0, v4, vcc
	v_lshl_add_u64 v[4:5], v[8:9], 0, v[6:7]
	global_store_dwordx2 v[4:5], v[0:1], off offset:320
	global_store_dwordx2 v[4:5], v[2:3], off offset:960
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_600
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 15
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 16
		.amdhsa_reserve_vcc 1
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
	.size	program_600, .Lfunc_end0-program_600
	.set program_600.num_vgpr, 15
	.set program_600.num_agpr, 0
	.set program_600.numbered_sgpr, 8
	.set program_600.num_named_barrier, 0
	.set program_600.private_seg_size, 0
	.set program_600.uses_vcc, 1
	.set program_600.uses_flat_scratch, 0
	.set program_600.has_dyn_sized_stack, 0
	.set program_600.has_recursion, 0
	.set program_600.has_indirect_call, 0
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
    .name:           program_600
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         program_600.kd
    .uses_dynamic_stack: false
    .vgpr_count:     15
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx950
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
