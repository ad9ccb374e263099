	.amdgcn_target "amdgcn-amd-amdhsa--gfx1030"
	.amdhsa_code_object_version 6
	.text
	.protected	program_160
	.globl	program_160
	.p2align	8
	.type	program_160,@function
program_160:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mad_u32_u24 v2, v0, 3, 0x4c
	v_add_nc_u32_e32 v3, 18, v0
	s_mov_b64 s[4:5], exec
	v_and_b32_e32 v1, 0x1ff, v2
	v_and_b32_e32 v3, 0x1ff, v3
	v_lshlrev_b32_e32 v1, 2, v1
	v_lshlrev_b32_e32 v3, 2, v3
	s_waitcnt lgkmcnt(0)
	s_clause 0x1
	global_load_dword v1, v1, s[0:1]
	global_load_dword v3, v3, s[0:1]
	s_waitcnt vmcnt(1)
	v_mul_hi_u32 v4, 0x24924925, v1
	v_sub_nc_u32_e32 v5, v1, v4
	v_lshrrev_b32_e32 v5, 1, v5
	v_add_nc_u32_e32 v4, v5, v4
	s_waitcnt vmcnt(0)
	v_mul_hi_u32 v5, v3, 24
	v_lshrrev_b32_e32 v4, 2, v4
	v_mul_lo_u32 v4, v4, 7
	v_sub_nc_u32_e32 v3, v1, v4
	v_bcnt_u32_b32 v1, v5, 0
	v_cmpx_ne_u32_e32 0, v3
	s_cbranch_execz .LBB0_4
	v_add_nc_u32_e32 v4, 1, v2
	v_add_nc_u32_e32 v5, 50, v2
	v_mov_b32_e32 v6, 3
	v_and_b32_e32 v4, 0x1ff, v4
	v_lshlrev_b32_sdwa v5, v6, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v4, 2, v4
	v_add_co_u32 v5, s[6:7], s0, v5
	v_add_co_ci_u32_e64 v6, null, s1, 0, s[6:7]
	global_load_dword v4, v4, s[0:1]
	s_mov_b64 s[6:7], 0
	s_waitcnt vmcnt(0)
	v_and_b32_e32 v4, 1, v4
	v_lshlrev_b32_e32 v4, 2, v4
	v_add_co_u32 v4, vcc, v5, v4
	v_add_co_ci_u32_e64 v5, null, 0, v6, vcc
	global_load_dword v4, v[4:5], off
.LBB0_2:
	v_lshrrev_b32_e32 v5, 12, v3
	v_add_nc_u32_e32 v3, -1, v3
	s_waitcnt vmcnt(0)
	v_sub_nc_u32_e32 v1, v1, v4
	v_cmp_eq_u32_e32 vcc, 0, v3
	v_xor_b32_e32 v1, v1, v5
	s_or_b64 s[6:7], vcc, s[6:7]
	s_andn2_b64 exec, exec, s[6:7]
	s_cbranch_execnz .LBB0_2
	s_or_b64 exec, exec, s[6:7]
.LBB0_4:
	s_or_b64 exec, exec, s[4:5]
	v_add_nc_u32_e32 v2, 33, v2
	v_add_nc_u32_e32 v3, 0x6b, v0
	v_and_b32_e32 v4, 1, v1
	v_lshlrev_b32_e32 v8, 2, v0
	v_and_b32_e32 v2, 0x3ff, v2
	v_and_b32_e32 v3, 0x7f, v3
	v_lshlrev_b32_e32 v2, 1, v2
	v_lshlrev_b32_e32 v3, 4, v3
	global_load_ushort v5, v2, s[0:1]
	v_lshlrev_b32_e32 v2, 3, v4
	v_add_co_u32 v3, s[4:5], s0, v3
	v_add_co_ci_u32_e64 v4, null, s1, 0, s[4:5]
	v_add_co_u32 v6, s[0:1], s2, v8
	v_add_co_u32 v2, vcc, v3, v2
	v_add_co_ci_u32_e64 v3, null, 0, v4, vcc
	v_lshlrev_b32_e32 v4, 1, v0
	v_add_co_ci_u32_e64 v7, null, s3, 0, s[0:1]
	global_load_dwordx2 v[2:3], v[2:3], off
	v_sub_co_u32 v4, s[0:1], 0, v4
	v_sub_co_ci_u32_e64 v9, null, 0, 0, s[0:1]
	v_add_co_u32 v4, vcc, v6, v4
	s_waitcnt vmcnt(1)
	v_bfrev_b32_e32 v10, v5
	v_add_co_ci_u32_e64 v5, null, v7, v9, vcc
	v_lshrrev_b32_e32 v9, 16, v10
	v_mov_b32_e32 v10, 0x41c041c0
	v_mad_u64_u32 v[6:7], null, v0, 6, v[4:5]
	v_cmp_o_f16_e32 vcc, v9, v9
	v_cndmask_b32_e32 v0, 0x3a80, v9, vcc
	global_store_dword v8, v10, s[2:3]
	global_store_dword v8, v1, s[2:3] offset:320
	global_store_short v[4:5], v0, off offset:640
	s_waitcnt vmcnt(0)
	global_store_dwordx2 v[6:7], v[2:3], off offset:800
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_160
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
		.amdhsa_next_free_vgpr 11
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
	.size	program_160, .Lfunc_end0-program_160
	.set program_160.num_vgpr, 11
	.set program_160.num_agpr, 0
	.set program_160.numbered_sgpr, 8
	.set program_160.num_named_barrier, 0
	.set program_160.private_seg_size, 0
	.set program_160.uses_vcc, 1
	.set program_160.uses_flat_scratch, 0
	.set program_160.has_dyn_sized_stack, 0
	.set program_160.has_recursion, 0
	.set program_160.has_indirect_call, 0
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
    .name:           program_160
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         program_160.kd
    .uses_dynamic_stack: false
    .vgpr_count:     11
    .vgpr_spill_count: 0
    .wavefront_size: 64
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1030
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
