	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.protected	program_680
	.globl	program_680
	.p2align	8
	.type	program_680,@function
program_680:
	s_add_u32 s0, s0, s7
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	v_mad_u32_u24 v1, v0, 3, 38
	v_mov_b32_e32 v4, v0
	s_addc_u32 s1, s1, 0
	s_mov_b32 s12, 0
	v_and_b32_e32 v2, 0x7ff, v1
	s_waitcnt lgkmcnt(0)
	s_clause 0x1
	global_load_ubyte v2, v2, s[4:5]
	global_load_ubyte v3, v0, s[4:5] offset:95
	s_load_dwordx2 s[10:11], s[4:5], 0x1818
	s_add_u32 s8, s4, 0x1800
	s_addc_u32 s9, s5, 0
.LBB0_1:
	v_and_b32_e32 v5, 0x1ff, v4
	v_mov_b32_e32 v6, s12
	v_add_nc_u32_e32 v4, 1, v4
	s_add_i32 s12, s12, 4
	s_cmpk_eq_i32 s12, 0xa0
	v_lshlrev_b32_e32 v5, 2, v5
	global_load_dword v5, v5, s[8:9]
	s_waitcnt vmcnt(0)
	buffer_store_dword v5, v6, s[0:3], 0 offen
	s_cbranch_scc0 .LBB0_1
	v_add_nc_u32_e32 v4, 16, v0
	v_add_nc_u32_e32 v5, 0x61, v0
	v_and_b32_e32 v3, 7, v3
	s_mov_b32 s13, -1
	v_and_b32_e32 v4, 0x3ff, v4
	v_and_b32_e32 v5, 0x1ff, v5
	v_lshlrev_b16 v2, v3, v2
	s_waitcnt lgkmcnt(0)
	v_max_f32_e64 v3, s10, s10 clamp
	v_lshlrev_b32_e32 v4, 1, v4
	v_lshlrev_b32_e32 v5, 2, v5
	v_cvt_i32_f32_e32 v7, v3
	v_cmp_gt_f32_e32 vcc_lo, 0x47000000, v3
	s_clause 0x1
	global_load_ushort v4, v4, s[4:5]
	global_load_dword v6, v5, s[8:9]
	v_bfe_i32 v5, v2, 0, 8
	s_waitcnt vmcnt(1)
	v_xor_b32_e32 v8, v4, v5
	v_cndmask_b32_e32 v4, 3, v7, vcc_lo
	s_waitcnt vmcnt(0)
	v_cmp_class_f32_e64 s10, v6, 0x384
	v_lshlrev_b16 v3, 7, v8
	s_xor_b32 s14, s10, -1
	v_add_nc_u16 v3, v3, v4
	s_and_saveexec_b32 s12, s14
	s_cbranch_execz .LBB0_6
	v_add_nc_u32_e32 v6, 25, v0
	v_and_b32_e32 v6, 0x1ff, v6
	v_lshlrev_b32_e32 v6, 2, v6
	global_load_dword v6, v6, s[4:5]
	s_waitcnt vmcnt(0)
	v_cmp_ge_u32_sdwa s15, v6, sext(v3) src0_sel:DWORD src1_sel:WORD_0
	s_and_saveexec_b32 s14, s15
	s_cbranch_execz .LBB0_5
	v_add_nc_u32_e32 v6, 0x63, v0
	v_and_b32_e32 v6, 0x1ff, v6
	v_lshlrev_b32_e32 v6, 2, v6
	global_load_dword v6, v6, s[8:9]
	s_waitcnt vmcnt(0)
	v_trunc_f32_e32 v7, v6
	v_sub_f32_e32 v8, v6, v7
	v_cmp_ge_f32_e64 s13, |v8|, 0.5
	v_cndmask_b32_e64 v8, 0, 1.0, s13
	s_xor_b32 s13, exec_lo, -1
	v_bfi_b32 v6, 0x7fffffff, v8, v6
	v_add_f32_e32 v6, v7, v6
.LBB0_5:
	s_or_b32 exec_lo, exec_lo, s14
	s_andn2_b32 s10, s10, exec_lo
	s_and_b32 s13, s13, exec_lo
	s_or_b32 s10, s10, s13
.LBB0_6:
	s_or_b32 exec_lo, exec_lo, s12
	v_max_f32_e64 v7, s11, s11 clamp
	s_and_saveexec_b32 s11, s10
	s_cbranch_execz .LBB0_8
	v_subrev_nc_u32_e32 v6, 36, v1
	v_add_nc_u32_e32 v8, 63, v0
	v_and_b32_e32 v6, 0x1ff, v6
	v_and_b32_e32 v8, 0x1ff, v8
	v_lshlrev_b32_e32 v6, 2, v6
	v_lshlrev_b32_e32 v8, 2, v8
	s_clause 0x1
	global_load_dword v6, v6, s[4:5]
	global_load_dword v8, v8, s[8:9]
	s_waitcnt vmcnt(1)
	v_bfe_i32 v6, v6, 2, 6
	s_waitcnt vmcnt(0)
	v_ldexp_f32 v6, v8, v6
.LBB0_8:
	s_or_b32 exec_lo, exec_lo, s11
	v_mul_hi_u32 v8, 0x24924925, v5
	s_mov_b32 s8, exec_lo
	v_sub_nc_u32_e32 v9, v5, v8
	v_lshrrev_b32_e32 v9, 1, v9
	v_add_nc_u32_e32 v8, v9, v8
	v_lshrrev_b32_e32 v8, 2, v8
	v_mul_lo_u32 v9, v8, 7
	v_sub_nc_u32_e32 v9, v5, v9
	v_cmpx_ne_u32_e32 0, v9
	s_cbranch_execz .LBB0_10
	v_add_nc_u32_e32 v9, -6, v1
	v_add_nc_u32_e32 v1, -10, v1
	v_mad_u16 v5, v8, -7, v5
	v_and_b32_e32 v9, 0x1ff, v9
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v9, 2, v9
	v_lshlrev_b32_e32 v1, 1, v1
	s_clause 0x1
	global_load_dword v9, v9, s[4:5]
	global_load_ushort v1, v1, s[4:5]
	s_waitcnt vmcnt(1)
	v_mul_hi_u32 v10, 0xcccccccd, v9
	s_waitcnt vmcnt(0)
	v_mad_u16 v3, v1, v5, v3
	v_lshrrev_b32_e32 v10, 5, v10
	v_mul_lo_u32 v10, v10, 40
	v_sub_nc_u32_e32 v9, v9, v10
	v_lshl_add_u32 v8, v9, 2, 0
	buffer_store_dword v6, v8, s[0:3], 0 offen
.LBB0_10:
	s_or_b32 exec_lo, exec_lo, s8
	buffer_load_dword v8, off, s[0:3], 0 offset:60
	v_cvt_i32_f32_e32 v1, v7
	v_cmp_gt_f32_e32 vcc_lo, 0x47000000, v7
	v_and_b32_e32 v9, 0xffff, v4
	v_add_co_u32 v4, s4, s6, v0
	v_add_co_ci_u32_e64 v5, null, s7, 0, s4
	v_cndmask_b32_e32 v1, 3, v1, vcc_lo
	v_cmp_o_f32_e32 vcc_lo, v6, v6
	v_lshl_or_b32 v9, v1, 16, v9
	v_cndmask_b32_e32 v10, 0x3f500000, v6, vcc_lo
	v_mad_u64_u32 v[6:7], null, v0, 3, v[4:5]
	v_add_co_u32 v0, vcc_lo, v4, v0
	v_add_co_ci_u32_e64 v1, null, 0, v5, vcc_lo
	s_waitcnt vmcnt(0)
	v_cmp_o_f32_e32 vcc_lo, v8, v8
	v_cndmask_b32_e32 v8, 0x3f500000, v8, vcc_lo
	global_store_byte v[4:5], v2, off
	global_store_dword v[6:7], v9, off offset:80
	global_store_short v[0:1], v3, off offset:400
	global_store_dword v[6:7], v10, off offset:560
	global_store_dword v[6:7], v8, off offset:880
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_680
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 164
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 11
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
	.size	program_680, .Lfunc_end0-program_680
	.set program_680.num_vgpr, 11
	.set program_680.num_agpr, 0
	.set program_680.numbered_sgpr, 16
	.set program_680.num_named_barrier, 0
	.set program_680.private_seg_size, 164
	.set program_680.uses_vcc, 1
	.set program_680.uses_flat_scratch, 0
	.set program_680.has_dyn_sized_stack, 0
	.set program_680.has_recursion, 0
	.set program_680.has_indirect_call, 0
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
    .name:           program_680
    .private_segment_fixed_size: 164
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         program_680.kd
    .uses_dynamic_stack: false
    .vgpr_count:     11
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
