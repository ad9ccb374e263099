	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1200
	.globl	program_1200
	.p2align	8
	.type	program_1200,@function
program_1200:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mad_u32_u24 v1, v0, 3, 38
	v_add_nc_u32_e32 v2, 23, v0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_add_nc_u32_e32 v3, 15, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_and_b32_e32 v2, 0x3ff, v2
	v_lshlrev_b32_e32 v10, 1, v0
	v_lshlrev_b32_e32 v5, 3, v0
	v_mov_b32_e32 v9, 0x7fff
	v_lshlrev_b32_e32 v1, 1, v1
	v_lshlrev_b32_e32 v2, 1, v2
	s_waitcnt lgkmcnt(0)
	s_clause 0x1
	s_load_dwordx4 s[8:11], s[0:1], 0x6c0
	s_load_dwordx4 s[12:15], s[0:1], 0x70
	s_add_u32 s4, s0, 0x1000
	s_addc_u32 s5, s1, 0
	s_clause 0x1
	global_load_short_d16_hi v7, v1, s[4:5]
	global_load_short_d16_hi v6, v2, s[4:5]
	v_mad_u32_u24 v1, v0, 3, 15
	v_mov_b32_e32 v2, 3
	s_load_dwordx4 s[4:7], s[0:1], 0xa0
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_sdwa v2, v2, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v1, 1, v1
	s_clause 0x1
	global_load_ushort v8, v1, s[0:1]
	global_load_dwordx2 v[1:2], v2, s[0:1]
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i64_e64 s5, s[10:11], s[14:15]
	v_cmp_gt_i64_e64 s7, s[8:9], s[12:13]
	s_mov_b32 s0, 0xcd8ce29b
	s_mov_b32 s1, 0x72fe1e9b
	s_and_b32 s5, s5, exec_lo
	s_cselect_b32 s11, s11, s15
	s_cselect_b32 s10, s10, s14
	s_and_b32 s5, s7, exec_lo
	v_add_co_u32 v3, s5, s2, v10
	v_add_co_ci_u32_e64 v4, null, s3, 0, s5
	v_sub_co_u32 v11, s7, 0, v5
	s_cselect_b32 s9, s9, s13
	v_mad_u64_u32 v[4:5], null, v0, 14, v[3:4]
	s_cselect_b32 s8, s8, s12
	v_sub_co_ci_u32_e64 v12, null, 0, 0, s7
	v_cmp_lt_i64_e64 s5, s[8:9], s[0:1]
	v_cmp_lt_i64_e64 s0, s[10:11], s[0:1]
	s_and_b32 s1, s5, exec_lo
	s_cselect_b32 s1, s8, 0xcd8ce29b
	s_cselect_b32 s5, s9, 0x72fe1e9b
	s_and_b32 s0, s0, exec_lo
	s_cselect_b32 s0, s10, 0xcd8ce29b
	s_cselect_b32 s7, s11, 0x72fe1e9b
	s_lshl_b32 s8, s6, 21
	s_lshl_b32 s9, s4, 21
	s_ashr_i32 s8, s8, 15
	s_ashr_i32 s9, s9, 15
	s_bfe_i32 s4, s4, 0x1000a
	s_bfe_i32 s6, s6, 0x1000a
	s_mul_i32 s7, s8, s7
	s_mul_hi_u32 s10, s8, s0
	s_mul_i32 s5, s9, s5
	s_mul_hi_u32 s11, s9, s1
	s_mul_i32 s6, s6, s0
	s_mul_i32 s4, s4, s1
	s_mul_i32 s8, s8, s0
	s_mul_i32 s9, s9, s1
	s_add_i32 s0, s10, s7
	s_add_i32 s1, s11, s5
	s_add_i32 s0, s0, s6
	s_add_i32 s1, s1, s4
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v0, v7, v6
	v_bfe_u32 v3, v0, 16, 1
	v_or_b32_e32 v6, 0x400000, v0
	v_cmp_u_f32_e32 vcc_lo, v0, v0
	v_add3_u32 v3, v3, v0, 0x7fff
	v_cndmask_b32_e32 v0, v3, v6, vcc_lo
	s_waitcnt vmcnt(0)
	v_cmp_o_f16_e32 vcc_lo, v2, v2
	v_lshlrev_b16 v3, 8, v8
	v_lshrrev_b32_e32 v7, 16, v2
	v_lshrrev_b32_e32 v6, 16, v1
	v_lshrrev_b32_e32 v8, 16, v0
	v_and_b32_e32 v13, 0xffff0000, v0
	v_cndmask_b32_e32 v0, 0x3a80, v2, vcc_lo
	v_cmp_o_f16_e32 vcc_lo, v1, v1
	v_ashrrev_i16 v3, 7, v3
	v_and_b32_sdwa v2, v9, v8 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	v_cvt_i32_f32_e32 v9, v13
	v_cndmask_b32_e32 v1, 0x3a80, v1, vcc_lo
	v_cmp_o_f16_e32 vcc_lo, v7, v7
	v_cndmask_b32_e32 v7, 0x3a80, v7, vcc_lo
	v_cmp_gt_f32_e32 vcc_lo, 0x47000000, v2
	v_perm_b32 v7, v7, v0, 0x5040100
	v_cndmask_b32_e32 v2, 3, v9, vcc_lo
	v_cmp_o_f16_e32 vcc_lo, v6, v6
	v_mov_b32_e32 v0, s9
	v_mul_lo_u16 v14, v3, v2
	v_cndmask_b32_e32 v6, 0x3a80, v6, vcc_lo
	v_pk_max_f16 v3, v7, v7
	v_cmp_o_f32_e32 vcc_lo, v13, v13
	v_mov_b32_e32 v2, s8
	v_perm_b32 v1, v6, v1, 0x5040100
	v_cvt_f16_i16_e32 v6, v14
	v_cndmask_b32_e32 v13, 0x3f50, v8, vcc_lo
	v_add_co_u32 v8, vcc_lo, v4, v11
	v_pk_max_f16 v7, v1, v1
	v_pk_max_f16 v9, v6, v3 op_sel_hi:[0,1]
	v_mov_b32_e32 v1, s1
	v_mov_b32_e32 v3, s0
	v_pk_max_f16 v6, v6, v7 op_sel_hi:[0,1]
	v_pk_add_f16 v7, v9, 0
	v_add_co_ci_u32_e64 v9, null, v5, v12, vcc_lo
	v_pk_add_f16 v6, v6, 0
	global_store_short v10, v13, s[2:3]
	global_store_short v10, v14, s[2:3] offset:160
	global_store_dwordx4 v[4:5], v[0:3], off offset:320
	global_store_dwordx2 v[8:9], v[6:7], off offset:1600
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1200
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
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 15
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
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
	.size	program_1200, .Lfunc_end0-program_1200
	.set program_1200.num_vgpr, 15
	.set program_1200.num_agpr, 0
	.set program_1200.numbered_sgpr, 16
	.set program_1200.num_named_barrier, 0
	.set program_1200.private_seg_size, 0
	.set program_1200.uses_vcc, 1
	.set program_1200.uses_flat_scratch, 0
	.set program_1200.has_dyn_sized_stack, 0
	.set program_1200.has_recursion, 0
	.set program_1200.has_indirect_call, 0
	.p2alignl 6, 3214868480
	.fill 48, 4, 3214868480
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
  - .args:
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
    .name:           program_1200
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         program_1200.kd
    .uses_dynamic_stack: false
    .vgpr_count:     15
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
