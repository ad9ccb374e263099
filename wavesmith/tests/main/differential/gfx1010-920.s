	.amdgcn_target "amdgcn-amd-amdhsa--gfx1010"
	.amdhsa_code_object_version 6
	.text
	.protected	program_920
	.globl	program_920
	.p2align	8
	.type	program_920,@function
program_920:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_add_nc_u32_e32 v1, 56, v0
	v_add_nc_u32_e32 v2, 53, v0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v8, 0x8000
	v_and_b32_e32 v1, 0x3ff, v1
	v_and_b32_e32 v2, 0x3ff, v2
	v_lshlrev_b32_e32 v1, 1, v1
	v_lshlrev_b32_e32 v2, 1, v2
	s_waitcnt lgkmcnt(0)
	s_add_u32 s4, s0, 0x1000
	s_addc_u32 s5, s1, 0
	s_clause 0x1
	global_load_short_d16_hi v3, v1, s[4:5]
	global_load_short_d16_hi v4, v2, s[4:5]
	v_add_nc_u32_e32 v1, 0x6c, v0
	v_add_nc_u32_e32 v2, 0x74, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_and_b32_e32 v2, 0x1ff, v2
	v_lshlrev_b32_e32 v1, 1, v1
	v_lshlrev_b32_e32 v2, 2, v2
	s_clause 0x1
	global_load_ushort v1, v1, s[4:5]
	global_load_dword v6, v2, s[0:1]
	v_mad_u32_u24 v2, v0, 3, 0x6d
	v_and_b32_e32 v5, 0x1ff, v2
	v_lshlrev_b32_e32 v5, 2, v5
	global_load_dword v7, v5, s[0:1]
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v3, v3, v4
	v_bfe_u32 v4, v3, 16, 1
	v_or_b32_e32 v5, 0x400000, v3
	v_cmp_u_f32_e32 vcc, v3, v3
	v_add3_u32 v4, v4, v3, 0x7fff
	v_cndmask_b32_e32 v3, v4, v5, vcc
	s_waitcnt vmcnt(2)
	v_xor_b32_sdwa v1, v8, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:DWORD
	s_waitcnt vmcnt(1)
	v_mul_hi_u32 v5, 0x24924925, v6
	v_and_b32_e32 v3, 0xffff0000, v3
	v_sub_f32_e32 v1, v1, v3
	v_bfe_u32 v3, v1, 16, 1
	v_or_b32_e32 v4, 0x400000, v1
	v_cmp_u_f32_e32 vcc, v1, v1
	v_add3_u32 v3, v3, v1, 0x7fff
	v_cndmask_b32_e32 v1, v3, v4, vcc
	v_sub_nc_u32_e32 v3, v6, v5
	v_and_b32_e32 v4, 0xffff0000, v1
	v_lshrrev_b32_e32 v3, 1, v3
	v_cmp_lt_f32_e32 vcc, -1.0, v4
	v_cmp_gt_f32_e64 s[0:1], 0x43800000, v4
	v_cvt_i32_f32_e32 v4, v4
	v_add_nc_u32_e32 v3, v3, v5
	s_and_b64 vcc, vcc, s[0:1]
	v_cndmask_b32_e32 v4, 3, v4, vcc
	v_lshrrev_b32_e32 v3, 2, v3
	v_add_nc_u16 v5, v4, v4
	v_mul_lo_u32 v3, v3, 7
	v_min_u16 v8, 0xff, v5
	v_mov_b32_e32 v5, 0
	v_mul_lo_u16 v8, v8, v4
	v_sub_nc_u32_e32 v4, v6, v3
	v_lshrrev_b32_e32 v3, 16, v1
	v_cmp_ne_u16_sdwa vcc, v8, v5 src0_sel:BYTE_1 src1_sel:DWORD
	s_waitcnt vmcnt(0)
	v_subrev_co_ci_u32_e32 v1, vcc, 0, v7, vcc
	v_cmp_ne_u32_e32 vcc, 0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_4
	v_subrev_nc_u32_e32 v6, 43, v2
	v_add_nc_u32_e32 v7, 45, v0
	v_mov_b32_e32 v8, 0
	s_mov_b64 s[6:7], 0
	v_and_b32_e32 v6, 0x3ff, v6
	v_and_b32_e32 v7, 0x3ff, v7
	v_lshlrev_b32_e32 v6, 1, v6
	v_lshlrev_b32_e32 v7, 1, v7
	s_clause 0x1
	global_load_short_d16_hi v8, v6, s[4:5]
	global_load_short_d16_hi v5, v7, s[4:5]
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v5, v8, v5
	v_bfe_u32 v6, v5, 16, 1
	v_or_b32_e32 v7, 0x400000, v5
	v_cmp_u_f32_e32 vcc, v5, v5
	v_add3_u32 v6, v6, v5, 0x7fff
	v_cndmask_b32_e32 v5, v6, v7, vcc
	v_lshrrev_b32_e32 v5, 16, v5
	v_lshlrev_b32_e32 v5, 16, v5
.LBB0_2:
	v_lshlrev_b32_e32 v3, 16, v3
	v_and_b32_e32 v8, v1, v4
	v_add_nc_u32_e32 v4, -1, v4
	v_sub_f32_e32 v3, v3, v5
	v_add_nc_u32_e32 v1, v8, v1
	v_bfe_u32 v6, v3, 16, 1
	v_or_b32_e32 v7, 0x400000, v3
	v_cmp_u_f32_e32 vcc, v3, v3
	v_add3_u32 v6, v6, v3, 0x7fff
	v_cndmask_b32_e32 v3, v6, v7, vcc
	v_cmp_eq_u32_e32 vcc, 0, v4
	v_lshrrev_b32_e32 v3, 16, v3
	s_or_b64 s[6:7], vcc, s[6:7]
	s_andn2_b64 exec, exec, s[6:7]
	s_cbranch_execnz .LBB0_2
	s_or_b64 exec, exec, s[6:7]
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	v_and_b32_e32 v4, 0xff, v1
	v_mul_lo_u16 v4, v4, 37
	v_lshrrev_b16 v4, 8, v4
	v_sub_nc_u16 v5, v1, v4
	v_lshrrev_b16 v5, 1, v5
	v_and_b32_e32 v5, 0x7f, v5
	v_add_nc_u16 v4, v5, v4
	v_lshrrev_b16 v4, 2, v4
	v_mul_lo_u16 v4, v4, 7
	v_sub_nc_u16 v4, v1, v4
	v_and_b32_e32 v4, 0xff, v4
	v_cmp_ne_u16_e32 vcc, 0, v4
	s_and_saveexec_b64 s[6:7], vcc
	s_cbranch_execz .LBB0_8
	v_add_nc_u32_e32 v2, 13, v2
	v_and_b32_e32 v2, 0x3ff, v2
	v_lshlrev_b32_e32 v2, 1, v2
	global_load_ushort v2, v2, s[4:5]
	s_waitcnt_depctr depctr_vm_vsrc(0)
	s_mov_b64 s[4:5], 0
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v2, 16, v2
.LBB0_6:
	v_lshlrev_b32_e32 v3, 16, v3
	v_add_nc_u32_e32 v4, -1, v4
	v_max_f32_e32 v5, v3, v2
	v_cmp_gt_f32_e64 s[0:1], 0x43800000, v3
	v_bfe_u32 v6, v5, 16, 1
	v_or_b32_e32 v7, 0x400000, v5
	v_cmp_u_f32_e32 vcc, v5, v5
	v_add3_u32 v6, v6, v5, 0x7fff
	v_cndmask_b32_e32 v5, v6, v7, vcc
	v_and_b32_e32 v5, 0xffff0000, v5
	v_add_f32_e32 v5, 0, v5
	v_bfe_u32 v6, v5, 16, 1
	v_or_b32_e32 v7, 0x400000, v5
	v_cmp_u_f32_e32 vcc, v5, v5
	v_add3_u32 v6, v6, v5, 0x7fff
	v_cndmask_b32_e32 v5, v6, v7, vcc
	v_cvt_i32_f32_e32 v6, v3
	v_cmp_lt_f32_e32 vcc, -1.0, v3
	v_and_b32_e32 v5, 0xffff0000, v5
	s_and_b64 vcc, vcc, s[0:1]
	v_mul_f32_e32 v5, v3, v5
	v_and_b32_e32 v3, 1, v6
	v_bfe_u32 v7, v5, 16, 1
	v_cndmask_b32_e32 v3, 1, v3, vcc
	v_cmp_u_f32_e32 vcc, v5, v5
	v_add3_u32 v6, v7, v5, 0x7fff
	v_or_b32_e32 v7, 0x400000, v5
	v_add_nc_u16 v1, v3, v1
	v_cndmask_b32_e32 v5, v6, v7, vcc
	v_cmp_eq_u32_e32 vcc, 0, v4
	v_lshrrev_b32_e32 v3, 16, v5
	s_or_b64 s[4:5], vcc, s[4:5]
	s_andn2_b64 exec, exec, s[4:5]
	s_cbranch_execnz .LBB0_6
	s_or_b64 exec, exec, s[4:5]
.LBB0_8:
	s_or_b64 exec, exec, s[6:7]
	v_lshlrev_b32_e32 v4, 1, v0
	v_lshlrev_b32_e32 v2, 16, v3
	v_add_co_u32 v5, s[0:1], s2, v4
	v_add_co_ci_u32_e64 v6, s[0:1], s3, 0, s[0:1]
	v_sub_co_u32 v0, s[0:1], 0, v0
	v_cmp_o_f32_e32 vcc, v2, v2
	v_sub_co_ci_u32_e64 v7, s[0:1], 0, 0, s[0:1]
	v_cndmask_b32_e32 v8, 0x3f50, v3, vcc
	v_add_co_u32 v2, vcc, v5, v0
	v_add_co_ci_u32_e32 v3, vcc, v6, v7, vcc
	global_store_short v4, v8, s[2:3]
	global_store_byte v[2:3], v1, off offset:160
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_920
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
		.amdhsa_wavefront_size32 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 9
		.amdhsa_next_free_sgpr 8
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
	.size	program_920, .Lfunc_end0-program_920
	.set program_920.num_vgpr, 9
	.set program_920.num_agpr, 0
	.set program_920.numbered_sgpr, 8
	.set program_920.num_named_barrier, 0
	.set program_920.private_seg_size, 0
	.set program_920.uses_vcc, 1
	.set program_920.uses_flat_scratch, 0
	.set program_920.has_dyn_sized_stack, 0
	.set program_920.has_recursion, 0
	.set program_920.has_indirect_call, 0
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
    .name:           program_920
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         program_920.kd
    .uses_dynamic_stack: false
    .vgpr_count:     9
    .vgpr_spill_count: 0
    .wavefront_size: 64
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1010
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
