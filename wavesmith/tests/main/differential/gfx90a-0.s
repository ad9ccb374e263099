	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	program_0
	.globl	program_0
	.p2align	8
	.type	program_0,@function
program_0:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_mov_b64 s[10:11], -1
	s_mov_b64 s[6:7], 0
	s_mov_b64 s[4:5], 0
	s_mov_b64 s[8:9], 0
	s_waitcnt lgkmcnt(0)
	s_load_dword s12, s[0:1], 0xc8
	s_waitcnt lgkmcnt(0)
	s_and_b32 s13, s12, 3
	s_cmp_lt_i32 s13, 2
	s_cbranch_scc1 .LBB0_2
	s_cmp_lg_u32 s13, 2
	s_mov_b64 s[10:11], 0
	s_mov_b64 s[4:5], -1
	s_cselect_b64 s[8:9], -1, 0
.LBB0_2:
	v_mad_u32_u24 v1, v0, 3, 8
	s_andn2_b64 vcc, exec, s[10:11]
	v_add_u32_e32 v3, 40, v0
	s_cbranch_vccnz .LBB0_4
	s_cmp_lg_u32 s13, 0
	s_mov_b64 s[6:7], -1
	s_cselect_b64 s[8:9], -1, 0
.LBB0_4:
	v_and_b32_e32 v2, 0x3ff, v1
	s_andn2_b64 vcc, exec, s[8:9]
	v_and_b32_e32 v1, 0x3ff, v3
	s_cbranch_vccnz .LBB0_6
	s_load_dword s6, s[0:1], 0x30
	s_load_dword s7, s[0:1], 0x60
	s_mov_b64 s[4:5], 0
	s_waitcnt lgkmcnt(0)
	s_max_u32 s6, s7, s6
	s_sub_i32 s8, s12, s6
	s_mov_b64 s[6:7], 0
.LBB0_6:
	v_lshlrev_b32_e32 v3, 1, v2
	s_andn2_b64 vcc, exec, s[6:7]
	v_lshlrev_b32_e32 v4, 1, v1
	s_cbranch_vccnz .LBB0_8
	s_load_dword s4, s[0:1], 0xb0
	s_waitcnt lgkmcnt(0)
	s_lshl_b32 s4, s4, 17
	s_and_b32 s4, s4, 0x7ffe0000
	s_add_i32 s12, s4, s12
	s_mov_b64 s[4:5], -1
.LBB0_8:
	global_load_ushort v2, v3, s[0:1] offset:2048
	global_load_ushort v1, v4, s[0:1] offset:2048
	s_andn2_b64 vcc, exec, s[4:5]
	s_cbranch_vccnz .LBB0_10
	s_load_dword s4, s[0:1], 0x28
	s_load_dword s5, s[0:1], 0xec
	s_load_dword s6, s[0:1], 0x34
	s_waitcnt lgkmcnt(0)
	s_and_b32 s4, s4, 0xffffff
	s_and_b32 s5, s5, 0xffffff
	s_mul_i32 s5, s5, s4
	s_add_i32 s6, s6, s5
	s_sub_i32 s8, s12, s6
.LBB0_10:
	v_add_u32_e32 v3, 27, v0
	v_mov_b32_e32 v4, 3
	v_lshlrev_b32_sdwa v3, v4, v3 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	global_load_dwordx2 v[4:5], v3, s[0:1] offset:2048
	v_lshlrev_b32_e32 v7, 1, v0
	v_mov_b32_e32 v8, s3
	v_add_co_u32_e32 v10, vcc, s2, v7
	s_waitcnt vmcnt(2)
	v_floor_f16_e32 v2, v2
	v_addc_co_u32_e32 v8, vcc, 0, v8, vcc
	v_mov_b32_e32 v3, 0x7e00
	v_lshlrev_b32_e32 v9, 2, v0
	s_waitcnt vmcnt(1)
	v_max_f16_e32 v0, v2, v1
	v_cmp_o_f16_e32 vcc, v2, v1
	v_cndmask_b32_e32 v2, v3, v0, vcc
	v_add_co_u32_e32 v0, vcc, v10, v7
	v_addc_co_u32_e32 v1, vcc, 0, v8, vcc
	v_mov_b32_e32 v6, 0x3a80
	v_cmp_o_f16_e32 vcc, v2, v2
	v_mov_b32_e32 v11, s8
	v_cndmask_b32_e32 v2, v6, v2, vcc
	global_store_dword v[0:1], v11, off offset:160
	global_store_short v7, v2, s[2:3]
	v_add_co_u32_e32 v0, vcc, v0, v9
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	s_waitcnt vmcnt(2)
	v_pk_max_f16 v2, v5, v5 clamp
	v_pk_max_f16 v4, v4, v4 clamp
	v_pk_add_f16 v3, v2, 0
	v_pk_add_f16 v2, v4, 0
	global_store_dwordx2 v[0:1], v[2:3], off offset:480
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
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 14
		.amdhsa_accum_offset 12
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
	.set program_0.num_vgpr, 12
	.set program_0.num_agpr, 0
	.set program_0.numbered_sgpr, 14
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
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         program_0.kd
    .uses_dynamic_stack: false
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
